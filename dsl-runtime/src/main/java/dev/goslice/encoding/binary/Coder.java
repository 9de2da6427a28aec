package dev.goslice.encoding.binary;

import dev.goslice.ByteSlice;
import dev.goslice.internal.FixedData;

/** Writes or reads one number after another in a slice. */
final class Coder implements FixedData.Numbers {
    private final ByteSlice bytes;
    private final Binary.ByteOrder order;
    private long at;

    Coder(ByteSlice bytes, Binary.ByteOrder order) {
        this.bytes = bytes;
        this.order = order;
    }

    @Override
    public void put(int size, long bits) {
        ByteSlice next = take(size);
        switch (size) {
            case Byte.BYTES -> next.set(0, bits);
            case Short.BYTES -> order.putUint16(next, (char) bits);
            case Integer.BYTES -> order.putUint32(next, Integer.toUnsignedLong((int) bits));
            default -> order.putUint64(next, bits);
        }
    }

    @Override
    public long get(int size) {
        ByteSlice next = take(size);
        return switch (size) {
            case Byte.BYTES -> next.at(0);
            case Short.BYTES -> order.uint16(next);
            case Integer.BYTES -> order.uint32(next);
            default -> order.uint64(next);
        };
    }

    @Override
    public void skip(long size) {
        at += size;
    }

    private ByteSlice take(int size) {
        at += size;
        return bytes.slice(at - size, at);
    }
}
