package dev.goslice.checker.symbolic;

import dev.goslice.checker.ir.Expr;
import dev.goslice.checker.summary.Step;
import org.jspecify.annotations.Nullable;

/** A slice header. Its bounds are indices into the array, and keep their meaning when an append moves the array. */
public final class Slice implements Value {
    public final Generation generation;
    public final Linear offset;
    public final Linear end;

    /** Where its capacity ends. */
    public final Linear limit;

    /** When its elements were last what its holder expects. Later overwrites damage it. */
    public final int born;

    /** The number of the replay that made it, or 0. */
    int replay;

    /** The header it was made from. */
    public @Nullable Slice parent;

    /** The last longer header that it was cut from, and the expression that cut it. */
    public @Nullable Slice cutFrom;

    public @Nullable Expr cut;

    /** Whether the program removed its spare capacity on purpose. */
    public boolean clipped;

    /** The append, insert or delete that made it from its parent. */
    public @Nullable Splice madeBy;

    /** Whether its parent is a Go array. */
    public boolean ofArray;

    /** Whether it is, or is cut from, the result of an append to something the caller passed in. */
    boolean extendsInput;

    /** The first variable or field that it was assigned to, and the expression that made it. */
    public @Nullable Expr label;

    public @Nullable Expr maker;

    /** Whether the header is the value of {@link #maker}, and not just made somewhere inside it. */
    public boolean isMakersValue;

    Slice(Generation generation, Linear offset, Linear end, Linear limit, int born) {
        this.generation = generation;
        this.offset = offset;
        this.end = end;
        this.limit = limit;
        this.born = born;
    }

    public Obj array() {
        return generation.array;
    }

    public Linear length() {
        return end.minus(offset);
    }

    public Linear capacity() {
        return limit.minus(offset);
    }

    /** Whether it comes from a slice of the caller's, even if the array has moved since. */
    public boolean isOfInput() {
        return generation.root.array.input;
    }

    /** The one value that stands for this header: the object it is a view of, if it was found and not made. */
    public Value canonical() {
        return array().slice == this ? array() : this;
    }

    /** Whether it lies wholly from this index on. A header never starts before its parent, however many cuts ago. */
    public boolean startsAfter(Linear index) {
        Slice step = this;
        for (int hops = 0; step != null && hops < Horizon.ANCESTRY; hops++, step = step.parent) {
            if (step.offset.differsByConstantFrom(index) && step.offset.constant >= index.constant) {
                return true;
            }
        }
        return false;
    }

    /** The last append, insert or delete that led to this header. */
    public @Nullable Splice lastSplice() {
        Slice step = this;
        for (int hops = 0; step.madeBy == null && step.parent != null && hops < Horizon.ANCESTRY; hops++) {
            step = step.parent;
        }
        return step.madeBy;
    }

    public boolean derivesFrom(Slice ancestor) {
        Slice step = this;
        for (int hops = 0; step != null && step != ancestor && hops < Horizon.ANCESTRY; hops++) {
            step = step.parent;
        }
        return step == ancestor;
    }

    /** Whether the other header is the one that this was cut back from, or has those same elements. */
    public boolean isCutFrom(Slice other) {
        return cutFrom != null && (cutFrom == other || derivesFrom(other));
    }

    /** Whether it is the next value of a variable that a loop appends to. */
    public boolean accumulates() {
        return madeBy != null && madeBy.replacesOperand() && madeBy.has(Step.IN_LOOP);
    }

    /** Whether its elements are still those of a {@code make}. */
    public boolean isAsMade() {
        return generation.root.array.zeroed && born == generation.root.array.madeAt;
    }

    /** The same, and no path has written them or looked at them. */
    public boolean isBlank() {
        return isAsMade() && !generation.root.array.touched;
    }
}
