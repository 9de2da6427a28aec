package dev.goslice.checker.symbolic;

import dev.goslice.checker.ir.Expr;
import org.jspecify.annotations.Nullable;

/** A slice header. Its bounds are indices into the array, and keep their meaning when an append moves the array. */
final class Slice implements Value {
    final Generation generation;
    final Linear offset;
    final Linear end;

    /** Where its capacity ends. */
    final Linear limit;

    /** When its elements were last what its holder expects. Later overwrites damage it. */
    final int born;

    /** The header it was made from. */
    @Nullable
    Slice parent;

    /** The last longer header that it was cut from, and the expression that cut it. */
    @Nullable
    Slice cutFrom;

    @Nullable
    Expr cut;

    /** Whether the program removed its spare capacity on purpose. */
    boolean clipped;

    /** Whether it began as an empty view somewhere inside a buffer, which is how room is lent for filling. */
    boolean isRoom;

    /** The Go array that it was cut from, and that so is only its storage. */
    @Nullable
    Slice storage;

    /** Whether it is the next value of a variable that a loop appends to. */
    boolean accumulates;

    /** Whether it starts with all the zeros of a {@code make}. */
    boolean keepsZeros;

    /** Whether it is, or is cut from, the result of an append to something the caller passed in. */
    boolean extendsInput;

    /** The first variable or field that it was assigned to, and the expression that made it. */
    @Nullable
    Expr label;

    @Nullable
    Expr maker;

    /** Whether the header is the value of {@link #maker}, and not just made somewhere inside it. */
    boolean isMakersValue;

    Slice(Generation generation, Linear offset, Linear end, Linear limit, int born) {
        this.generation = generation;
        this.offset = offset;
        this.end = end;
        this.limit = limit;
        this.born = born;
    }

    Obj array() {
        return generation.array;
    }

    Linear length() {
        return end.minus(offset);
    }

    Linear capacity() {
        return limit.minus(offset);
    }

    /** Whether it comes from a slice of the caller's, even if the array has moved since. */
    boolean isOfInput() {
        return generation.root.array.input;
    }

    /** The one value that stands for this header: the object it is a view of, if it was found and not made. */
    Value canonical() {
        return array().slice == this ? array() : this;
    }

    /** Whether it lies wholly from this index on. A header never starts before its parent, however many cuts ago. */
    boolean startsAfter(Linear index) {
        Slice step = this;
        for (int hops = 0; step != null && hops < Horizon.ANCESTRY; hops++, step = step.parent) {
            if (step.offset.differsByConstantFrom(index) && step.offset.constant >= index.constant) {
                return true;
            }
        }
        return false;
    }

    /** Whether what is appended to this header is meant to show in the other. */
    boolean fillsRoomOf(Slice other) {
        return isRoom && !other.isRoom || storage == other;
    }

    boolean derivesFrom(Slice ancestor) {
        Slice step = this;
        for (int hops = 0; step != null && step != ancestor && hops < Horizon.ANCESTRY; hops++) {
            step = step.parent;
        }
        return step == ancestor;
    }

    /** Whether the other header is the one that this was cut back from, or has those same elements. */
    boolean isCutFrom(Slice other) {
        return cutFrom != null && (cutFrom == other || derivesFrom(other));
    }
}
