package dev.goslice.optimizer;

import dev.goslice.effects.Operation;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** One class, parsed and decoded no further than it is asked about. ASM throws unchecked on what it cannot read. */
final class ClassFile {
    private final ClassReader reader;
    private final Map<String, MethodNode> methods = new HashMap<>();
    private final Map<MethodNode, Body> bodies = new HashMap<>();

    private @Nullable ClassNode node;

    ClassFile(byte[] bytes) {
        reader = new ClassReader(bytes);
    }

    static @Nullable ClassFile ifReadable(byte[] bytes) {
        try {
            return new ClassFile(bytes);
        } catch (RuntimeException unreadable) {
            return null;
        }
    }

    String name() {
        return reader.getClassName();
    }

    @Nullable
    String superName() {
        return reader.getSuperName();
    }

    ConstantPool constants() {
        return new ConstantPool(reader);
    }

    /** Whether the operation may allocate, so that where its array goes is in question. */
    static boolean isPlaced(Operation operation) {
        return operation == Operation.APPEND || operation == Operation.APPEND_ALL || operation == Operation.CONVERT;
    }

    static boolean isReslice(@Nullable Operation operation) {
        return operation == Operation.SLICE || operation == Operation.FROM || operation == Operation.TO;
    }

    /** The class without its code, or null if it cannot be read. */
    @Nullable
    ClassNode outlineIfReadable() {
        try {
            ClassNode outline = new ClassNode();
            reader.accept(outline, ClassReader.SKIP_CODE | ClassReader.SKIP_DEBUG);
            return outline;
        } catch (RuntimeException unreadable) {
            return null;
        }
    }

    ClassNode node() {
        if (node == null) {
            ClassNode parsed = new ClassNode();
            reader.accept(parsed, ClassReader.EXPAND_FRAMES);
            for (MethodNode method : parsed.methods) {
                methods.put(method.name + method.desc, method);
            }
            node = parsed;
        }
        return node;
    }

    @Nullable
    ClassNode nodeIfReadable() {
        try {
            return node();
        } catch (RuntimeException unreadable) {
            return null;
        }
    }

    boolean declares(String name, String descriptor) {
        return methods.containsKey(name + descriptor);
    }

    Body body(MethodNode method) {
        Body body = bodies.get(method);
        if (body == null) {
            body = Decoder.decode(node(), method);
            bodies.put(method, body);
        }
        return body;
    }

    @Nullable
    Body bodyIfReadable(String name, String descriptor) {
        MethodNode method = methods.get(name + descriptor);
        try {
            return method.instructions.size() == 0 ? null : body(method);
        } catch (RuntimeException unreadable) {
            return null;
        }
    }

    /** The class with these methods as they now are, and all the others copied byte for byte. */
    byte[] write(Set<MethodNode> edited) {
        ClassWriter writer = new ClassWriter(reader, 0);
        reader.accept(
                new ClassVisitor(Opcodes.ASM9, writer) {
                    @Override
                    public @Nullable MethodVisitor visitMethod(
                            int access, String name, String descriptor, String signature, String[] exceptions) {
                        MethodNode method = methods.get(name + descriptor);
                        if (!edited.contains(method)) {
                            return super.visitMethod(access, name, descriptor, signature, exceptions);
                        }
                        method.accept(writer);
                        return null;
                    }
                },
                0);
        return writer.toByteArray();
    }
}
