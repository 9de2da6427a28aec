package dev.goslice;

import dev.goslice.GoString.Rune;
import dev.goslice.internal.text.Runes;
import java.util.Iterator;
import java.util.NoSuchElementException;

/** {@code range s}, for a string. */
record RuneRange(GoString text) implements Iterable<Rune> {
    @Override
    public Iterator<Rune> iterator() {
        return new Cursor(text);
    }

    private static final class Cursor implements Iterator<Rune> {
        private final byte[] array;
        private final int start;
        private final int end;
        private int at;

        Cursor(GoString text) {
            array = text.array;
            start = text.offset;
            end = text.end();
            at = start;
        }

        @Override
        public boolean hasNext() {
            return at < end;
        }

        @Override
        public Rune next() {
            if (at >= end) {
                throw new NoSuchElementException();
            }
            int index = at - start;
            int value = array[at];
            if (value >= 0) {
                at++;
            } else {
                int next = Runes.first(array, at, end);
                value = Runes.rune(next);
                at += Runes.size(next);
            }
            return new Rune(index, value);
        }
    }
}
