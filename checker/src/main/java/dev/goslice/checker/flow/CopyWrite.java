package dev.goslice.checker.flow;

import dev.goslice.checker.ir.ElementCopy;
import dev.goslice.checker.ir.Site;
import org.jspecify.annotations.Nullable;

/**
 * A write to a copy of a struct that is never looked at again.
 *
 * @param site the assignment, or the call that assigns
 * @param passedOn whether the copy as a whole goes anywhere, so that the write may have been meant for that
 * @param append the append whose result is assigned, or the call that makes it, if there is one
 */
public record CopyWrite(
        Site site,
        ElementCopy copy,
        String field,
        boolean passedOn,
        @Nullable Site append) {

    /** Whether this is best described as an append that came to nothing. */
    public boolean losesAppend() {
        return append != null && copy.kind() != ElementCopy.Kind.RANGE && copy.kind() != ElementCopy.Kind.INDEXED_RANGE;
    }
}
