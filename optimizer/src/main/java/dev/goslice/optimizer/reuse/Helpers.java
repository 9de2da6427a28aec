package dev.goslice.optimizer.reuse;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNCHRONIZED;
import static org.objectweb.asm.Opcodes.ARETURN;

import dev.goslice.optimizer.decode.Body;
import dev.goslice.optimizer.decode.ClassFile;
import dev.goslice.optimizer.decode.Classes;
import dev.goslice.optimizer.decode.Liveness;
import dev.goslice.optimizer.decode.Value;
import dev.goslice.optimizer.decode.Variable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * What is certain of the methods that a class calls. Only methods of its own nest that cannot be overridden are looked
 * into: they are in the same source file, and so cannot be recompiled without it.
 */
public final class Helpers {
    /** HotSpot inlines no method of more instructions, and only inlining lets it drop a header that is passed or returned. */
    private static final int LARGEST_INLINED = 200;

    private static final int DEEPEST = 4;

    private final Classes classes;
    private final ClassNode caller;

    public Helpers(Classes classes, ClassNode caller) {
        this.classes = classes;
        this.caller = caller;
    }

    public Classes classes() {
        return classes;
    }

    /** The class of this name, if it is in the caller's nest. */
    @Nullable
    ClassNode nestmate(String name) {
        String host = hostOf(caller);
        ClassFile file = name.equals(host) || name.startsWith(host + "$") ? classes.file(name) : null;
        return file != null && hostOf(file.node()).equals(host) ? file.node() : null;
    }

    private static String hostOf(ClassNode type) {
        return type.nestHostClass == null ? type.name : type.nestHostClass;
    }

    /** The small method that a call is certain to run, or null. */
    @Nullable
    Body target(Value call) {
        if (!(call.instruction instanceof MethodInsnNode named) || nestmate(named.owner) == null) {
            return null;
        }
        Body callee = classes.resolve(named.owner, named.name, named.desc);
        boolean certain = callee != null
                && callee.owner().name.equals(named.owner)
                && (callee.isConstructor()
                        || (callee.method().access & (ACC_STATIC | ACC_PRIVATE | ACC_FINAL)) != 0
                        || (callee.owner().access & ACC_FINAL) != 0)
                && (callee.method().access & ACC_SYNCHRONIZED) == 0
                && callee.values().size() <= LARGEST_INLINED;
        return certain ? callee : null;
    }

    /** Whether a header goes to a helper that could not tell it from a copy. */
    boolean takesCopy(Value header) {
        return takesCopy(header, 0);
    }

    private boolean takesCopy(Value header, int depth) {
        Value call = header.onlyUser();
        Body callee = call == null || depth == DEEPEST ? null : target(call);
        if (call == null || callee == null) {
            return false;
        }
        int position = 0;
        while (call.operands[position].uncast() != header.uncast()) {
            position++;
        }
        Variable parameter = requireNonNull(callee.parameters().get(position)).representative();
        return !new Liveness(callee, parameter, revealing(parameter, depth)).isLiveBefore(0);
    }

    /** The loads through which a variable's header may be kept, returned or compared. */
    private List<Value> revealing(Variable variable, int depth) {
        List<Value> loads = new ArrayList<>();
        for (Value load : variable.loads) {
            if (Headers.borrower(load) == null && !takesCopy(load, depth + 1)) {
                loads.add(load);
            }
        }
        return loads;
    }

    /** Whether a value is a header that has just been made, here or by a helper, and goes to {@code user} alone. */
    boolean isFresh(Value value, Value user) {
        return isFresh(value, user, 0);
    }

    private boolean isFresh(Value value, Value user, int depth) {
        Value source = value.uncast();
        Body callee = source.onlyUser() == user && depth < DEEPEST ? target(source) : null;
        if (callee == null) {
            return Headers.isFresh(value, user);
        }
        for (Value exit : callee.values()) {
            if (exit.opcode() == ARETURN
                    && !isFresh(exit.operands[0], exit, depth + 1)
                    && !returnsFreshVariable(callee, exit, depth + 1)) {
                return false;
            }
        }
        return true;
    }

    private boolean returnsFreshVariable(Body callee, Value exit, int depth) {
        Value load = exit.operands[0].uncast();
        Variable variable = load.variable();
        if (variable == null || new Liveness(callee, variable, List.of(load)).isLiveBefore(0)) {
            return false;
        }
        for (Value store : variable.stores) {
            if (!isFresh(store.operands[0], store, depth)) {
                return false;
            }
        }
        for (Value revealing : revealing(variable, depth)) {
            Value user = revealing.onlyUser();
            if (user == null || user.opcode() != ARETURN) {
                return false;
            }
        }
        return true;
    }
}
