package dev.goslice.encoding.binary;

import dev.goslice.ByteSlice;
import dev.goslice.CheckReturnValue;
import dev.goslice.Fmt;
import dev.goslice.Go;
import dev.goslice.GoString;
import dev.goslice.internal.Raw;

/** What the byte orders share. */
public sealed interface Endianness extends Binary.ByteOrder, Binary.AppendByteOrder, Fmt.GoStringer
        permits Binary.BigEndian, Binary.LittleEndian, Binary.NativeEndian {
    @Override
    default int uint16(ByteSlice b) {
        char bits = (char) Views.CHARS.get(Raw.ACCESS.array(b), Views.start(b, Character.BYTES));
        return isBig() ? Character.reverseBytes(bits) : bits;
    }

    @Override
    default void putUint16(ByteSlice b, int v) {
        char bits = isBig() ? Character.reverseBytes((char) v) : (char) v;
        Views.CHARS.set(Raw.ACCESS.array(b), Views.start(b, Character.BYTES), bits);
    }

    @Override
    @CheckReturnValue
    default ByteSlice appendUint16(ByteSlice b, int v) {
        ByteSlice longer = b.append(0, 0);
        putUint16(longer.from(b.len()), v);
        return longer;
    }

    @Override
    default long uint32(ByteSlice b) {
        int bits = (int) Views.INTS.get(Raw.ACCESS.array(b), Views.start(b, Integer.BYTES));
        return Integer.toUnsignedLong(isBig() ? Integer.reverseBytes(bits) : bits);
    }

    @Override
    default void putUint32(ByteSlice b, long v) {
        int bits = isBig() ? Integer.reverseBytes((int) v) : (int) v;
        Views.INTS.set(Raw.ACCESS.array(b), Views.start(b, Integer.BYTES), bits);
    }

    @Override
    @CheckReturnValue
    default ByteSlice appendUint32(ByteSlice b, long v) {
        ByteSlice longer = b.append(0, 0, 0, 0);
        putUint32(longer.from(b.len()), v);
        return longer;
    }

    @Override
    default long uint64(ByteSlice b) {
        long bits = (long) Views.LONGS.get(Raw.ACCESS.array(b), Views.start(b, Long.BYTES));
        return isBig() ? Long.reverseBytes(bits) : bits;
    }

    @Override
    default void putUint64(ByteSlice b, long v) {
        long bits = isBig() ? Long.reverseBytes(v) : v;
        Views.LONGS.set(Raw.ACCESS.array(b), Views.start(b, Long.BYTES), bits);
    }

    @Override
    @CheckReturnValue
    default ByteSlice appendUint64(ByteSlice b, long v) {
        ByteSlice longer = b.append(0, 0, 0, 0, 0, 0, 0, 0);
        putUint64(longer.from(b.len()), v);
        return longer;
    }

    @Override
    default GoString string() {
        return Go.string(getClass().getSimpleName());
    }

    @Override
    default GoString goString() {
        return Go.string("binary.").concat(string());
    }

    private boolean isBig() {
        return this instanceof Binary.BigEndian;
    }
}
