package dev.goslice.optimizer;

import dev.goslice.effects.Effect;
import org.objectweb.asm.ClassReader;

/** What a class's constants show of it, at a fraction of the cost of parsing its code. */
final class ConstantPool {
    private static final int STRING = 8;
    private static final int FIELD = 9;
    private static final int METHOD = 10;
    private static final int METHOD_HANDLE = 15;

    private final ClassReader reader;
    private final char[] buffer;

    /** A class's need for the pass. */
    enum Need {
        NONE,
        REWRITTEN_ALREADY,
        WORK
    }

    ConstantPool(ClassReader reader) {
        this.reader = reader;
        this.buffer = new char[reader.getMaxStringLength()];
    }

    Need need() {
        Need need = Need.NONE;
        for (int item = next(0, METHOD); item > 0; item = next(item, METHOD)) {
            String owner = owner(item);
            if (owner.equals(HookCalls.HOOKS)) {
                return Need.REWRITTEN_ALREADY;
            }
            if (need == Need.NONE && RuntimeTypes.isRuntime(owner)) {
                Effect effect = RuntimeCall.effect(owner, name(item), descriptor(item));
                if (effect != null
                                && (ClassFile.isPlaced(effect.operation()) || ClassFile.isReslice(effect.operation()))
                        || IndexedLoop.isStartedBy(owner, name(item))) {
                    need = Need.WORK;
                }
            }
        }
        return need;
    }

    /** The next item with this tag, or 0. */
    private int next(int after, int tag) {
        for (int item = after + 1; item < reader.getItemCount(); item++) {
            int offset = reader.getItem(item);
            if (offset > 0 && reader.readByte(offset - 1) == tag) {
                return item;
            }
        }
        return 0;
    }

    private String owner(int member) {
        return reader.readClass(reader.getItem(member), buffer);
    }

    private String name(int member) {
        return reader.readUTF8(nameAndType(member), buffer);
    }

    private String descriptor(int member) {
        return reader.readUTF8(nameAndType(member) + 2, buffer);
    }

    private int nameAndType(int member) {
        return reader.getItem(reader.readUnsignedShort(reader.getItem(member) + 2));
    }
}
