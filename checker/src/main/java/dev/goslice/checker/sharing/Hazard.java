package dev.goslice.checker.sharing;

import dev.goslice.checker.ir.Site;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A bug that sharing shows. It holds places and keys only, so that it is the same whichever file is being checked.
 *
 * @param place where to report it
 * @param cause the other action involved, in the method where the two meet
 * @param field the key of the field that the array is found in, or nothing
 */
public record Hazard(Kind kind, Place place, Place cause, String field) {
    public boolean isFork() {
        return kind == Kind.ESCAPING_FORK || kind == Kind.WRITING_READER;
    }

    public Site site() {
        return Objects.requireNonNull(place.site());
    }

    /** Where the cause is written, if that is in the same file as the hazard. */
    public @Nullable Site causeInFile() {
        Site site = cause.site();
        return site != null && site.file() == site().file() ? site : null;
    }

    /** What goes wrong. The cause is in parentheses. */
    public enum Kind {
        /** A slice is kept while its array is filled again (the fill). */
        KEPT_AND_REFILLED,
        /** The same, seen from the caller of an interface whose implementation keeps it (the keep). */
        LENT_TO_KEEPER,
        /** A writer keeps its argument. */
        KEPT_BY_WRITER,
        /** A decoder leaves its argument in its receiver. */
        KEPT_BY_DECODER,
        /** A slice that an object gave out is used after the object has refilled it (the fill). */
        USED_AFTER_REFILL,
        /** A slice is returned, kept or used although its array has gone back to a pool (the release). */
        OUTLIVES_RELEASE,
        /** A method refills a buffer and returns it (the fill). */
        RETURNED_AND_REFILLED,
        /** Threads append to one variable (the start). */
        LOST_UPDATE,
        /** Threads append to one slice, each for itself (the start). */
        RACING_FORK,
        /** A method that changes nothing else writes behind a shared slice. */
        WRITING_READER,
        /** An extension of a slice is given out, and the next call or round extends the same slice again. */
        ESCAPING_FORK,
        /** A copy of an object has the spare capacity of a field in common with its original (an append to it). */
        SHARED_ROOM,
        /** A write goes through a pointer to a field of an element's copy, which is dropped (the write). */
        WRITTEN_INTO_COPY,
        /** A changed copy of an object is made by writing to elements that the original has too (the write). */
        SHARED_WITH_ORIGINAL,
        /** A loop deletes from the slice that it ranges over (the loop). */
        DELETED_WHILE_RANGED,
        /** The same, by a call that looks the element up, so that ranging over a copy mends it (the loop). */
        REMOVED_WHILE_RANGED,
        /** A field keeps pointers to the elements of a slice that still grows (the append). */
        POINTER_LEFT_BEHIND
    }
}
