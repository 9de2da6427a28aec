package dev.goslice.checker.front;

import dev.goslice.checker.ir.Conduct;
import dev.goslice.effects.Models;
import dev.goslice.effects.Trait;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import org.jspecify.annotations.Nullable;

/** Knows the methods of the runtime and the JDK that have a {@link Conduct}. */
final class Conducts {
    private Conducts() {}

    static @Nullable Conduct of(ExecutableElement method, TypeInfo owner) {
        String type = Symbols.declaring(method).getSimpleName().toString();
        String name = method.getSimpleName().toString();
        if (owner.runtimeName() != null) {
            return ofRuntime(type, name);
        }
        if (name.equals("equals")) {
            return Conduct.COMPARES;
        }
        return owner.kind() == TypeInfo.Kind.OTHER ? null : ofJdk(JdkCalls.rowOf(owner.binaryName(), method));
    }

    static boolean ownsBuffer(TypeInfo type) {
        String name = type.runtimeName();
        return name != null && (name.equals("Bytes$Buffer") || name.startsWith("bufio."));
    }

    private static @Nullable Conduct ofRuntime(String type, String name) {
        return switch (type + "." + name) {
            case "Go.go", "WaitGroup.go" -> Conduct.STARTS;
            case "WaitGroup.goWait", "WaitGroup.await", "Cond.goWait", "Cond.await" -> Conduct.WAITS;
            case "Chan.receive", "Chan.receiveOk", "Select.receive" -> Conduct.RECEIVES;
            case "Mutex.lock", "Mutex.tryLock", "RWMutex.lock", "RWMutex.tryLock", "Locker.lock" -> Conduct.LOCKS;
            case "Mutex.unlock", "RWMutex.unlock", "Locker.unlock" -> Conduct.UNLOCKS;
            case "Once.goDo", "Sync.onceFunc", "Sync.onceValue", "Sync.onceValues" -> Conduct.RUNS_ALONE;
            case "Defer.add" -> Conduct.DEFERS;
            case "Pool.put" -> Conduct.RELEASES;
            case "Scanner.scan", "Reader.readSlice", "Reader.readLine", "Reader.peek" -> Conduct.REFILLS;
            case "Reader.readBytes", "Reader.readString", "Reader.read" -> Conduct.REFILLS;
            case "Buffer.reset", "Buffer.truncate" -> Conduct.EMPTIES;
            case "Buffer.<init>", "Bytes.newBuffer" -> Conduct.WRAPS;
            case "Slices.index", "Slices.contains", "Go.equalAny" -> Conduct.COMPARES;
            default -> {
                boolean writes = name.startsWith("write") && !name.equals("writeTo") || name.equals("readFrom");
                boolean buffers = type.equals("Buffer") || type.equals("Builder") || type.equals("TextStream");
                yield buffers && writes ? Conduct.EXTENDS : null;
            }
        };
    }

    /** The traits that have to do with threads are named as their conducts are. */
    private static @Nullable Conduct ofJdk(Models.Row row) {
        for (Trait trait : List.of(Trait.STARTS, Trait.WAITS, Trait.RECEIVES, Trait.LOCKS, Trait.UNLOCKS)) {
            if (row.has(trait)) {
                return Conduct.valueOf(trait.name());
            }
        }
        return null;
    }
}
