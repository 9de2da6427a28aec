package dev.goslice.optimizer;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;

/** The classes of a compilation and its libraries, each read when first needed. The JDK's count as unknown code. */
final class Classes {
    private static final Set<String> JDK_FUNCTIONS =
            Set.of("java/lang/Runnable", "java/util/Comparator", "java/util/concurrent/Callable");

    private final ClassLookup lookup;
    private final Map<String, @Nullable ClassFile> files = new HashMap<>();

    Classes(ClassLookup lookup) {
        this.lookup = lookup;
    }

    /** The class without its code, or null if it is missing or cannot be read. */
    @Nullable
    ClassNode outline(String name) {
        ClassFile file = file(name);
        return file == null ? null : file.outlineIfReadable();
    }

    /** A record stands for a struct value, and any other class for a pointer to one. */
    boolean isRecord(String name) {
        ClassFile file = file(name);
        return file != null && "java/lang/Record".equals(file.superName());
    }

    /** Whether an interface stands for a Go function type. */
    boolean isFunctionType(String name) {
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

    /** The code that a class declares or inherits for a method; null if it is abstract, native or not to be had. */
    @Nullable
    Body resolve(String owner, String name, String descriptor) {
        Deque<String> candidates = new ArrayDeque<>();
        Set<String> seen = new HashSet<>();
        candidates.add(owner);
        while (!candidates.isEmpty()) {
            ClassFile file = file(candidates.remove());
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

    @Nullable
    ClassFile file(String name) {
        if (name.startsWith("java/") || name.startsWith("[")) {
            return null;
        }
        if (!files.containsKey(name)) {
            byte[] bytes = lookup.find(name);
            files.put(name, bytes == null ? null : ClassFile.ifReadable(bytes));
        }
        return files.get(name);
    }
}
