package dev.goslice.optimizer.decode;

import static org.objectweb.asm.Opcodes.TOP;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A reference variable of the source. One slot may serve several variables, one after the other. */
public final class Variable {
    public final int slot;
    public final boolean isParameter;

    /** A parameter's type as stack map frames write it; {@code TOP} for any other variable. */
    public final Object declaredType;

    public final List<Value> loads = new ArrayList<>(4);
    public final List<Value> stores = new ArrayList<>(2);

    /** Known only in classes compiled with {@code -g}. */
    public @Nullable String name;

    private Variable mergedInto = this;

    Variable(int slot, Object declaredType) {
        this.slot = slot;
        this.declaredType = declaredType;
        isParameter = !declaredType.equals(TOP);
    }

    /** What is stored in it, if it is assigned once. */
    public @Nullable Value onlyValue() {
        return isParameter || stores.size() != 1 ? null : stores.get(0).operands[0];
    }

    /** The loop depth of the declaration. Bytecode has no declarations, so the first store stands in for it. */
    public int loopDepth() {
        return isParameter || stores.isEmpty() ? 1 : stores.get(0).loopDepth;
    }

    public Variable representative() {
        while (mergedInto.mergedInto != mergedInto) {
            mergedInto = mergedInto.mergedInto;
        }
        return mergedInto;
    }

    /** Records that two assignments, on branches that meet, were to the same variable. */
    void merge(Variable other) {
        Variable mine = representative();
        Variable theirs = other.representative();
        if (theirs.isParameter) {
            mine.mergedInto = theirs;
        } else {
            theirs.mergedInto = mine;
        }
    }
}
