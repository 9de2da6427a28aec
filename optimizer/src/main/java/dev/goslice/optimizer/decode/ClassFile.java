package dev.goslice.optimizer.decode;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** One class file, which is parsed and decoded lazily. ASM throws unchecked exceptions on bytes that it cannot read. */
public final class ClassFile {
    private static final int UTF8 = 1;

    private final byte[] bytes;
    private final ClassReader reader;
    private final Map<String, MethodNode> methods = new HashMap<>();
    private final Map<MethodNode, Body> bodies = new HashMap<>();
    private Declarations declarations = new Declarations();
    private @Nullable ClassNode node;
    private @Nullable Boolean mentionsRuntime;

    public ClassFile(byte[] bytes) {
        this.bytes = bytes;
        reader = new ClassReader(bytes);
    }

    /** The class as javac wrote it, even if it has been rewritten since; null if it cannot be read. */
    static @Nullable ClassFile original(byte[] bytes, Declarations declarations) {
        try {
            ClassFile file = new ClassFile(bytes);
            byte[] original = file.mentions(OriginalClass.NAME) ? OriginalClass.readFrom(file.reader) : null;
            file = original == null ? file : new ClassFile(original);
            file.declarations = declarations;
            return file;
        } catch (RuntimeException unreadable) {
            return null;
        }
    }

    public String name() {
        return reader.getClassName();
    }

    @Nullable
    String superName() {
        return reader.getSuperName();
    }

    public boolean isRewritten() {
        return mentions(OriginalClass.NAME) || mentions(RuntimeTypes.HOOKS);
    }

    public boolean mentionsRuntime() {
        mentionsRuntime = mentionsRuntime == null ? mentions(RuntimeTypes.PACKAGE) : mentionsRuntime;
        return mentionsRuntime;
    }

    /**
     * Whether an entry of the constant pool begins with this ASCII text. Finding out costs a fraction of what parsing
     * would.
     */
    private boolean mentions(String text) {
        byte[] sought = text.getBytes(UTF_8);
        for (int item = 1; item < reader.getItemCount(); item++) {
            int at = reader.getItem(item);
            if (at > 0
                    && bytes[at - 1] == UTF8
                    && reader.readUnsignedShort(at) >= sought.length
                    && Arrays.equals(bytes, at + 2, at + 2 + sought.length, sought, 0, sought.length)) {
                return true;
            }
        }
        return false;
    }

    /** The class without its code. */
    public ClassNode outline() {
        ClassNode outline = new ClassNode();
        reader.accept(outline, ClassReader.SKIP_CODE | ClassReader.SKIP_DEBUG);
        return outline;
    }

    public ClassNode node() {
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

    public Body body(MethodNode method) {
        Body body = bodies.get(method);
        if (body == null) {
            body = Body.of(node(), method);
            Set<AbstractInsnNode> missed = declarations.missedIn(body);
            body = missed.isEmpty() ? body : Decoder.decode(node(), method, missed);
            bodies.put(method, body);
        }
        return body;
    }

    @Nullable
    Body bodyIfReadable(String name, String descriptor) {
        MethodNode method = methods.get(name + descriptor);
        try {
            return method == null || method.instructions.size() == 0 ? null : body(method);
        } catch (RuntimeException unreadable) {
            return null;
        }
    }

    /** Writes the class with its edited and added methods. All other methods are copied byte for byte. */
    public byte[] write(Set<MethodNode> edited, List<MethodNode> added) {
        ClassWriter writer = new ClassWriter(reader, ClassWriter.COMPUTE_MAXS);
        reader.accept(
                new ClassVisitor(Opcodes.ASM9, writer) {
                    @Override
                    public @Nullable MethodVisitor visitMethod(
                            int access, String name, String descriptor, String signature, String[] exceptions) {
                        MethodNode method = methods.get(name + descriptor);
                        if (method == null || !edited.contains(method)) {
                            return super.visitMethod(access, name, descriptor, signature, exceptions);
                        }
                        method.accept(writer);
                        return null;
                    }
                },
                0);
        for (MethodNode method : added) {
            method.accept(writer);
        }
        writer.visitAttribute(new OriginalClass(bytes));
        return writer.toByteArray();
    }
}
