package dev.goslice.optimizer.decode;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Attribute;
import org.objectweb.asm.ByteVector;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.tree.ClassNode;

/**
 * The attribute in which a rewritten class keeps the class file that javac wrote. Callers are analysed against that
 * copy, so their slices are placed the same whether the callee was compiled with them or earlier. The copy has its own
 * constant pool, and so survives tools that copy attributes they do not know.
 */
final class OriginalClass extends Attribute {
    static final String NAME = "dev.goslice.Original";

    private final byte[] bytes;

    OriginalClass(byte[] bytes) {
        super(NAME);
        this.bytes = bytes;
    }

    /** Null if the class has no such attribute. */
    static byte @Nullable [] readFrom(ClassReader reader) {
        ClassNode outline = new ClassNode();
        reader.accept(outline, new Attribute[] {new OriginalClass(new byte[0])}, ClassReader.SKIP_CODE);
        for (Attribute attribute : outline.attrs == null ? List.<Attribute>of() : outline.attrs) {
            if (attribute instanceof OriginalClass original) {
                return original.bytes;
            }
        }
        return null;
    }

    @Override
    protected Attribute read(ClassReader reader, int offset, int length, char[] buffer, int code, Label[] labels) {
        return new OriginalClass(reader.readBytes(offset, length));
    }

    @Override
    protected ByteVector write(ClassWriter writer, byte[] code, int codeLength, int maxStack, int maxLocals) {
        return new ByteVector(bytes.length).putByteArray(bytes, 0, bytes.length);
    }
}
