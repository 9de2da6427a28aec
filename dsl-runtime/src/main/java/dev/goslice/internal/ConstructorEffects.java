package dev.goslice.internal;

import dev.goslice.GoString;
import dev.goslice.GoType;
import dev.goslice.internal.ClassCode.Instruction;
import dev.goslice.internal.ClassCode.Member;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Java makes no object without a constructor, so each copy of a struct runs one. This reads a constructor, and the
 * program's methods that it calls, to find out whether running it has side effects.
 *
 * <p>The constructor's arguments are zeros, so it can reach the rest of the program only through a static field or the
 * platform.
 */
public final class ConstructorEffects {
    /** Prefixes of the methods that have outside effects although the caller touches no static field. */
    private static final List<String> OUTWARD = List.of(
            "java.io.File",
            "java.lang.Process",
            "java.lang.Runtime.",
            "java.lang.System.clear",
            "java.lang.System.exit",
            "java.lang.System.set",
            "java.lang.Thread.s",
            "java.net.Socket",
            "java.net.ServerSocket",
            "java.nio.file.Files.",
            "java.sql.DriverManager.",
            "java.util.logging.Logger.",
            "dev.goslice.Builtin.print",
            "dev.goslice.Fmt.print",
            "dev.goslice.Go.go",
            "dev.goslice.Go.print",
            "dev.goslice.log.Log.",
            "dev.goslice.os.");

    /** Methods of the JDK and this library that change no operand, beside those named for a type or a value. */
    private static final Set<String> READERS = Set.of(
            ("<init> array arrayOf at cap clone contains containsKey copyOf equal equals get has hashCode isEmpty isNil"
                            + " len length make makeChan makeMap named nil nilChan nilMap of pointerTo rawString"
                            + " requireNonNull size string struct toString type valueOf zero")
                    .split(" "));

    private final Class<?> struct;
    private final Set<String> visited = new HashSet<>();
    private final Map<Class<?>, @Nullable ClassCode> classes = new HashMap<>();

    private @Nullable String effect;

    // Either alone is harmless: a shared object that is only read, or changes to objects that are all new.
    private @Nullable String sharedObject;
    private boolean changesObjects;

    // These two are also harmless alone: a call with varargs stores into an array too, but into a new one.
    private boolean obtainsArrays;
    private boolean storesInArrays;

    private ConstructorEffects(Class<?> struct) {
        this.struct = struct;
    }

    /** What the constructor does besides making an object, as in "assigns the static field Item.next", or null. */
    public static @Nullable String of(Constructor<?> constructor) {
        ConstructorEffects search = new ConstructorEffects(constructor.getDeclaringClass());
        if (!isLibrary(search.struct)) {
            search.follow(search.struct, "<init>", descriptor(constructor));
        }
        boolean changes = search.changesObjects || search.obtainsArrays && search.storesInArrays;
        return search.effect == null && search.sharedObject != null && changes
                ? "may change the object in the static field " + search.sharedObject
                : search.effect;
    }

    /**
     * The first component that a record's canonical constructor may set to something other than its argument, or null.
     */
    public static @Nullable String alteredComponent(Constructor<?> canonical) {
        Class<?> record = canonical.getDeclaringClass();
        ClassCode code = isLibrary(record) ? null : ClassCode.of(record);
        List<Instruction> body = code == null ? null : code.method("<init>", descriptor(canonical));
        int slot = 1;
        for (RecordComponent component : record.getRecordComponents()) {
            for (int i = 0; body != null && i < body.size(); i++) {
                Instruction step = body.get(i);
                Member field = step.opcode() == ClassCode.PUTFIELD ? step.member() : null;
                boolean sets = field != null && field.name().equals(component.getName());
                if (sets ? !uses(body.get(i - 1), ClassCode.LOAD, slot) : uses(step, ClassCode.STORE, slot)) {
                    return component.getName();
                }
            }
            slot += component.getType() == long.class || component.getType() == double.class ? 2 : 1;
        }
        return null;
    }

    /** Whether the class is part of this library. */
    public static boolean isLibrary(Class<?> javaClass) {
        return javaClass.getName().startsWith("dev.goslice.")
                && javaClass.getProtectionDomain() == ConstructorEffects.class.getProtectionDomain();
    }

    private static boolean uses(Instruction step, int opcode, int slot) {
        return step.opcode() == opcode && step.local() == slot;
    }

    private static String descriptor(Constructor<?> constructor) {
        return MethodType.methodType(void.class, constructor.getParameterTypes())
                .toMethodDescriptorString();
    }

    /** Reads the method if the program has it, and says whether it does. */
    private boolean follow(@Nullable Class<?> receiver, String name, String descriptor) {
        for (Class<?> owner = receiver; owner != null && isProgram(owner); owner = owner.getSuperclass()) {
            if (!classes.containsKey(owner)) {
                classes.put(owner, ClassCode.of(owner));
            }
            List<Instruction> body =
                    classes.get(owner) == null ? null : classes.get(owner).method(name, descriptor);
            if (body != null) {
                if (visited.add(owner.getName() + "." + name + descriptor)) {
                    read(body, name.equals("<init>") ? owner : null);
                }
                return true;
            }
        }
        return false;
    }

    private void read(List<Instruction> body, @Nullable Class<?> constructed) {
        for (Instruction step : body) {
            Member member = step.member();
            // The compiler and coverage tools keep their own state under such names.
            if (member == null || member.name().startsWith("$")) {
                storesInArrays |= step.opcode() == ClassCode.ARRAY_STORE;
                continue;
            }
            obtainsArrays |= step.opcode() != ClassCode.PUTFIELD
                    && (member.descriptor().startsWith("[")
                            || member.descriptor().contains(")["));
            if (step.opcode() == ClassCode.PUTSTATIC) {
                effect = "assigns the static field " + shortName(member);
            } else if (step.opcode() == ClassCode.GETSTATIC && canChange(member.descriptor())) {
                sharedObject = shortName(member);
            } else if (step.opcode() == ClassCode.PUTFIELD) {
                changesObjects |= constructed == null || !constructed.getName().equals(member.owner());
            } else if (step.opcode() >= ClassCode.INVOKEVIRTUAL) {
                call(member, step.opcode() == ClassCode.INVOKEVIRTUAL || step.opcode() == ClassCode.INVOKEINTERFACE);
            }
        }
    }

    private void call(Member method, boolean virtual) {
        String name = method.name();
        for (String outward : OUTWARD) {
            if ((method.owner() + "." + name).startsWith(outward)
                    && !method.owner().equals("java.io.File")) {
                effect = "calls " + shortName(method);
            }
        }
        Class<?> owner = find(method.owner());
        if (virtual && owner != null && owner.isAssignableFrom(struct)) {
            follow(struct, name, method.descriptor());
        }
        if (!follow(owner, name, method.descriptor())) {
            boolean reads = READERS.contains(name) || name.endsWith("Type") || name.endsWith("Value");
            changesObjects |= !reads && (owner == null || !isValue(owner) && owner != Math.class);
        }
    }

    private boolean canChange(String descriptor) {
        if (!descriptor.startsWith("L")) {
            return descriptor.startsWith("[");
        }
        Class<?> type = find(descriptor.substring(1, descriptor.length() - 1).replace('/', '.'));
        return type == null || !isValue(type);
    }

    private static boolean isValue(Class<?> type) {
        return type == String.class
                || type == GoString.class
                || type == Class.class
                || type.isEnum()
                || type.isRecord()
                || GoType.class.isAssignableFrom(type)
                || type.getPackageName().equals("java.math")
                || MethodType.methodType(type).hasWrappers();
    }

    private @Nullable Class<?> find(String name) {
        try {
            return Class.forName(name, false, struct.getClassLoader());
        } catch (ClassNotFoundException | LinkageError absent) {
            return null;
        }
    }

    private static boolean isProgram(Class<?> javaClass) {
        ClassLoader loader = javaClass.getClassLoader();
        return loader != null && loader != ClassLoader.getPlatformClassLoader() && !isLibrary(javaClass);
    }

    private static String shortName(Member member) {
        String owner = member.owner();
        return owner.substring(Math.max(owner.lastIndexOf('.'), owner.lastIndexOf('$')) + 1) + "." + member.name();
    }
}
