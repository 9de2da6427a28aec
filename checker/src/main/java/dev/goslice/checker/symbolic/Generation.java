package dev.goslice.checker.symbolic;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Headers of one generation surely share their array. An append that may move the array starts a child generation:
 * with the same {@code array} if it may also have stayed, so that both outcomes are seen on one path.
 */
public final class Generation {
    public final Obj array;
    final @Nullable Generation parent;
    public final Generation root;

    /** The append that started this generation. */
    public final @Nullable Splice cause;

    /** On a root: whether any path has a child of it. */
    boolean hasMoved;

    /** On a root: whether any path has spliced it, and whether any has put a header of it in a second place. */
    boolean hasSplice;

    boolean hasCopy;

    /** Whether the program chose the capacity, which we then trust to be enough. */
    boolean reserved;

    Generation(Obj array) {
        this.array = array;
        this.parent = null;
        this.root = this;
        this.cause = null;
    }

    Generation(Obj array, Generation parent, Splice cause) {
        this.array = array;
        this.parent = parent;
        this.root = parent.root;
        this.cause = cause;
        root.hasMoved = true;
    }

    /** Only for a generation that is not a root. */
    public Splice cause() {
        return Objects.requireNonNull(cause);
    }

    /** The child of the ancestor that this generation descends from, or null if it is no proper descendant. */
    public @Nullable Generation branchOf(Generation ancestor) {
        Generation step = this;
        for (int hops = 0; step != null && hops < Horizon.ANCESTRY; hops++) {
            if (step.parent == ancestor) {
                return step;
            }
            step = step.parent;
        }
        return null;
    }

    /** This generation, or the newest ancestor that existed at the time. */
    public Generation asOf(int time) {
        Generation step = this;
        for (int hops = 0;
                hops < Horizon.ANCESTRY && step.parent != null && step.cause().time() > time;
                hops++) {
            step = step.parent;
        }
        return step;
    }
}
