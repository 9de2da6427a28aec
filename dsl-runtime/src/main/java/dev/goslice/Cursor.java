package dev.goslice;

import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** An iterator that makes others of its own class, which is how one hidden class can use another. */
interface Cursor<T> extends Iterator<T> {
    Iterator<T> over(@Nullable Object[] array, int from, int to);
}
