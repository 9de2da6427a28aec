package dev.goslice.internal;

/** A value that {@code encoding/binary} was given, seen as a row of numbers of 1, 2, 4 or 8 bytes. */
public interface FixedData {
    /** Where the numbers go to and come from. */
    interface Numbers {
        void put(int size, long bits);

        long get(int size);

        void skip(long size);
    }

    /** The number of bytes, or -1 if some part has no fixed size. */
    long size();

    /** The Go type of what was given. */
    String typeName();

    /** Whether it is a pointer or a slice, through which the value can be changed. */
    boolean isPlace();

    void encode(Numbers out);

    void decode(Numbers in);
}
