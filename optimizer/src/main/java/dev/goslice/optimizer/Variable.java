package dev.goslice.optimizer;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A reference variable of the source. One slot serves several variables, one after the other. */
final class Variable {
    final int slot;
    final boolean isParameter;
    final List<Value> loads = new ArrayList<>(4);
    final List<Value> stores = new ArrayList<>(2);

    /** Known only in classes compiled with {@code -g}. */
    @Nullable
    String name;

    private Variable mergedInto = this;

    Variable(int slot, boolean isParameter) {
        this.slot = slot;
        this.isParameter = isParameter;
    }

    /** The loop depth of the declaration, which javac's code shows only as the first store. */
    int loopDepth() {
        return isParameter || stores.isEmpty() ? 1 : stores.get(0).loopDepth;
    }

    Variable representative() {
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
