package dev.goslice.optimizer;

import dev.goslice.effects.Effect;
import java.util.ArrayList;
import java.util.List;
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

    /** The class that declares each slice field that is used. */
    List<String> sliceFieldOwners() {
        List<String> owners = new ArrayList<>();
        for (int item = next(0, FIELD); item > 0; item = next(item, FIELD)) {
            if (RuntimeTypes.describesSlice(descriptor(item))) {
                owners.add(owner(item));
            }
        }
        return owners;
    }

    /** The names that could be handed to reflection, and those of the members that method handles reach. */
    List<String> looseNames() {
        List<String> names = new ArrayList<>();
        for (int item = next(0, STRING); item > 0; item = next(item, STRING)) {
            names.add(reader.readUTF8(reader.getItem(item), buffer));
        }
        for (int item = next(0, METHOD_HANDLE); item > 0; item = next(item, METHOD_HANDLE)) {
            int member = reader.readUnsignedShort(reader.getItem(item) + 1);
            if (!RuntimeTypes.isRuntime(owner(member))) {
                names.add(name(member));
            }
        }
        return names;
    }

    /** Whether it calls a method of this name on something other than an array or the runtime. */
    boolean calls(String method) {
        for (int item = next(0, METHOD); item > 0; item = next(item, METHOD)) {
            if (name(item).equals(method) && !owner(item).startsWith("[") && !RuntimeTypes.isRuntime(owner(item))) {
                return true;
            }
        }
        return false;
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
