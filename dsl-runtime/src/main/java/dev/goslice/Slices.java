package dev.goslice;

/** Go's {@code slices} package. */
public final class Slices {
    private Slices() {}

    /** {@code s[:len(s):len(s)]}: shares the array, but the next append to it copies. */
    @CheckReturnValue
    public static <S extends GoSlice<?>> S clip(S s) {
        return GoSlice.like(s, s.view(0, s.len, s.len));
    }

    /** A copy on a new array, which may have spare capacity. */
    @CheckReturnValue
    public static <T, S extends GoSlice<T>> S clone(S s) {
        return GoSlice.like(s, s.view(0, 0, 0).pushAll(s));
    }

    /** The same elements with room for {@code n} more: on the same array if it has that room, or else on a new one. */
    @CheckReturnValue
    public static <S extends GoSlice<?>> S grow(S s, long n) {
        if (n < 0) {
            throw new GoPanic("cannot be negative");
        }
        GoSlice<?> grown = s.view(0, s.cap, s.cap);
        if (n > s.cap - s.len) {
            grown.moveTo(Growth.capacity(s.type, s.cap, s.cap, s.len + n));
        }
        grown.len = s.len;
        return GoSlice.like(s, grown);
    }

    /** The elements of all the slices, on a new array. */
    @CheckReturnValue
    @SafeVarargs
    public static <T, S extends GoSlice<T>> S concat(S first, GoSlice<T>... rest) {
        long total = first.len;
        for (GoSlice<T> s : rest) {
            total += s.len;
        }
        GoSlice<T> all = grow(first.type.nil(), total).pushAll(first);
        for (GoSlice<T> s : rest) {
            all.pushAll(s);
        }
        return GoSlice.like(first, all);
    }

    /** Removes {@code s[i:j]} by shifting the rest down in the shared array. */
    @CheckReturnValue
    public static <T, S extends GoSlice<T>> S delete(S s, long i, long j) {
        Bounds.slice(i, j, s.len, s.cap);
        int len = s.len - (int) (j - i);
        s.copyFrom((int) i, s, (int) j, s.len - (int) j);
        s.zero(len, s.len);
        return GoSlice.like(s, s.view(0, len, s.cap));
    }
}
