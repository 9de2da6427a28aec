package dev.goslice;

import dev.goslice.internal.text.Runes;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.IntPredicate;

/**
 * The iterators of {@link Strings} and {@link Bytes}, which find each piece only when it is asked for. As in Go, a
 * second loop over the lines or the pieces of a split goes on from where the first stopped.
 *
 * @param <T> a string or a slice
 */
final class LazyPieces<T> {
    /** Makes the view of a piece. */
    interface Views<T> {
        T of(int start, int end);
    }

    private final GoType<T> type;
    private final GoString text;
    private final Views<T> views;
    private int resumeAt;

    LazyPieces(GoType<T> type, GoString text, Views<T> views) {
        this.type = type;
        this.text = text;
        this.views = views;
    }

    Seq<T> lines() {
        return new Seq<>(type, () -> new Finder() {
            @Override
            boolean find() {
                start = resumeAt;
                int newline = Search.indexByte(text, start, '\n');
                end = newline < 0 ? text.len : newline + 1;
                resumeAt = end;
                return start < end;
            }
        });
    }

    Seq<T> around(GoString separator, boolean keep) {
        return new Seq<>(type, () -> new Finder() {
            /** Where the next piece starts, or -1 after the last. */
            private int next = resumeAt;

            @Override
            boolean find() {
                if (next < 0) {
                    return false;
                }
                start = next;
                resumeAt = start;
                if (separator.len == 0) {
                    end = start == text.len ? start : start + text.runeSizeAt(start);
                    next = end;
                    return start < end;
                }
                int at = Search.index(text, start, separator);
                next = at < 0 ? -1 : at + separator.len;
                end = at < 0 ? text.len : keep ? next : at;
                return true;
            }
        });
    }

    Seq<T> between(IntPredicate isGap) {
        return new Seq<>(type, () -> new Finder() {
            private int at;

            @Override
            boolean find() {
                start = at;
                while (at < text.len) {
                    int decoded = Runes.first(text.array, text.offset + at, text.end());
                    end = at;
                    at += Runes.size(decoded);
                    if (RuneSearch.passes(isGap, Runes.rune(decoded))) {
                        if (start < end) {
                            return true;
                        }
                        start = at;
                    }
                }
                end = at;
                return start < end;
            }
        });
    }

    private abstract class Finder implements Iterator<T> {
        int start;
        int end;
        private boolean found;

        /** Sets the bounds of the next piece, if there is one. */
        abstract boolean find();

        @Override
        public final boolean hasNext() {
            found = found || find();
            return found;
        }

        @Override
        public final T next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            found = false;
            return views.of(start, end);
        }
    }
}
