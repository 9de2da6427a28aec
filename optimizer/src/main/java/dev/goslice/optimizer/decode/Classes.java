package dev.goslice.optimizer.decode;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** The classes of a compilation and its libraries, each read when first needed. The JDK's count as unknown code. */
public final class Classes {
    private static final Set<String> JDK_FUNCTIONS =
            Set.of("java/lang/Runnable", "java/util/Comparator", "java/util/concurrent/Callable");

    private final Function<String, byte @Nullable []> lookup;
    private final Set<String> ownPackages;
    private final Declarations declarations;
    private final Map<String, @Nullable ClassFile> files = new HashMap<>();

    /**
     * {@code ownPackages} are the packages being compiled. They count as the user's code even under
     * {@code dev.goslice}.
     */
    public Classes(Function<String, byte @Nullable []> lookup, Set<String> ownPackages, Declarations declarations) {
        this.declarations = declarations;
        this.lookup = lookup;
        this.ownPackages = ownPackages;
    }

    public static String packageOf(String name) {
        return name.substring(0, name.lastIndexOf('/') + 1);
    }

    /** Whether a call may lead to code of the user's that makes slices, as far as can be told without parsing it. */
    public boolean mayUseRuntime(MethodInsnNode call) {
        ClassFile file = isOpaque(call.owner) ? null : file(call.owner);
        return file != null && (file.mentionsRuntime() || call.desc.contains(RuntimeTypes.PACKAGE));
    }

    /**
     * Whether a class belongs to the runtime, and so is described by the table of effects rather than read. The
     * runtime's records are read, because they only hold their components.
     */
    private boolean isOpaque(String name) {
        return name.startsWith(RuntimeTypes.PACKAGE) && !ownPackages.contains(packageOf(name)) && !isRecord(name);
    }

    /** Whether a class is a record with a component of this name. */
    public boolean isComponent(String owner, String name) {
        ClassNode type = isRecord(owner) ? requireNonNull(file(owner)).nodeIfReadable() : null;
        for (FieldNode field : type == null ? List.<FieldNode>of() : type.fields) {
            if (field.name.equals(name)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a call is to a record's constructor that calls nothing, and so can never appear in a stack trace. */
    public boolean onlyStoresComponents(MethodInsnNode call) {
        Body constructor = isRecord(call.owner) ? resolve(call.owner, call.name, call.desc) : null;
        for (Value value : constructor == null ? List.<Value>of() : constructor.values()) {
            if (value.instruction instanceof MethodInsnNode inner && !inner.owner.equals("java/lang/Record")) {
                return false;
            }
        }
        return constructor != null;
    }

    /** A record stands for a struct value, and any other class for a pointer to one. */
    public boolean isRecord(String name) {
        ClassFile file = file(name);
        return file != null && "java/lang/Record".equals(file.superName());
    }

    /** Whether an interface stands for a Go function type. */
    public boolean isFunctionType(String name) {
        ClassFile file = file(name);
        ClassNode type = file == null ? null : file.nodeIfReadable();
        if (type != null && type.visibleAnnotations != null) {
            for (AnnotationNode annotation : type.visibleAnnotations) {
                if (annotation.desc.equals("Ljava/lang/FunctionalInterface;")) {
                    return true;
                }
            }
        }
        return name.startsWith("java/util/function/") || JDK_FUNCTIONS.contains(name);
    }

    /**
     * The code of a method that a class declares or inherits; null if the method is abstract, native, part of the
     * runtime or missing.
     */
    public @Nullable Body resolve(String owner, String name, String descriptor) {
        Deque<String> candidates = new ArrayDeque<>();
        Set<String> seen = new HashSet<>();
        candidates.add(owner);
        while (!candidates.isEmpty()) {
            String candidate = candidates.remove();
            ClassFile file = isOpaque(candidate) ? null : file(candidate);
            ClassNode type = file == null ? null : file.nodeIfReadable();
            if (file != null && type != null && seen.add(type.name)) {
                if (file.declares(name, descriptor)) {
                    return file.bodyIfReadable(name, descriptor);
                }
                if (type.superName != null && (type.access & Opcodes.ACC_INTERFACE) == 0) {
                    candidates.addFirst(type.superName);
                }
                candidates.addAll(type.interfaces);
            }
        }
        return null;
    }

    public @Nullable ClassFile file(String name) {
        if (name.startsWith("java/") || name.startsWith("[")) {
            return null;
        }
        if (!files.containsKey(name)) {
            byte[] bytes = lookup.apply(name);
            files.put(name, bytes == null ? null : ClassFile.original(bytes, declarations));
        }
        return files.get(name);
    }
}
