package dev.goslice.checker.observers;

import dev.goslice.checker.summary.Step;
import dev.goslice.checker.symbolic.Exit;
import dev.goslice.checker.symbolic.Facts;
import dev.goslice.checker.symbolic.Horizon;
import dev.goslice.checker.symbolic.Obj;
import dev.goslice.checker.symbolic.Read;
import dev.goslice.checker.symbolic.Slice;
import dev.goslice.checker.symbolic.Splice;

/** The ways in which correct programs append over a slice on purpose. */
final class Idioms {
    private Idioms() {}

    /** Whether the header began as an empty view somewhere inside a buffer, which is how room is lent for filling. */
    static boolean isRoom(Slice slice) {
        Slice view = slice;
        for (int hops = 0; view.parent != null && hops < Horizon.ANCESTRY; hops++, view = view.parent) {
            if (view.cutFrom == view.parent && view.length().isZero() && !view.offset.isConstant()) {
                return true;
            }
        }
        return false;
    }

    /** Whether what is appended to the slice is meant to show in the buffer: it is room, or that is its Go array. */
    static boolean fills(Slice slice, Slice buffer) {
        Slice view = slice;
        for (int hops = 0; !view.ofArray && view.parent != null && hops < Horizon.ANCESTRY; hops++) {
            view = view.parent;
        }
        return view.ofArray && view.parent == buffer || isRoom(slice) && !isRoom(buffer);
    }

    /** Whether the splice writes a slice's elements back to its front, in a loop that was entered at the given time. */
    static boolean filtersInPlace(Splice splice, Slice slice, int loopEntered) {
        return splice.time() > loopEntered && splice.operand().cutFrom == slice && !splice.has(Step.DELETES);
    }

    /** A later part of a slice that is being filtered in place is taken to be what has yet to be looked at. */
    static boolean isAheadOfFilter(Facts facts, Splice splice, Slice part) {
        Slice filtered = splice.operand().cutFrom;
        return splice.has(Step.IN_LOOP)
                && splice.replacesOperand()
                && !splice.has(Step.DELETES)
                && filtered != null
                && part.parent == filtered
                && !part.offset.equals(filtered.offset)
                && !facts.less(part.offset, splice.to());
    }

    /** After a slice has been compacted in place, {@code s[:n]} asks for what the last splice wrote. */
    static boolean asksForWhatWasWritten(Facts facts, Splice last, Slice front) {
        if (!facts.atMost(front.offset, last.operand().offset)) {
            // It ran over from a slice that lies before this one.
            return false;
        }
        // A count that a helper or a finished loop worked out is no longer known exactly.
        return last.isDirect() && !last.has(Step.IN_LOOP)
                ? facts.equal(front.end, last.to())
                : !facts.less(front.end, last.to()) && !facts.less(last.to(), front.end);
    }

    /** A field that is cut back and refilled, and whose old elements the method never looks at. */
    static boolean isScratch(Slice field, Splice last) {
        return last.operand().cutFrom == field && !field.array().contentRead;
    }

    /** A method that returns a changed copy of a struct, as {@code m = m.update(x)} needs, is done with the original. */
    static boolean returnsNextValueOf(Obj struct, Exit exit) {
        for (Exit.Held held : exit.headers) {
            if (held.way() == Read.Use.RETURNED && held.owner() != null && held.owner().copyOf == struct) {
                return true;
            }
        }
        return false;
    }
}
