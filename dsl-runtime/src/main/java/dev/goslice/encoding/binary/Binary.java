package dev.goslice.encoding.binary;

import dev.goslice.ByteSlice;
import dev.goslice.CheckReturnValue;
import dev.goslice.Errors;
import dev.goslice.Fmt;
import dev.goslice.Go;
import dev.goslice.GoError;
import dev.goslice.GoName;
import dev.goslice.GoSlice;
import dev.goslice.LongResult;
import dev.goslice.Result;
import dev.goslice.Slices;
import dev.goslice.Transfer;
import dev.goslice.internal.FixedData;
import dev.goslice.internal.Raw;
import dev.goslice.io.Io;
import org.jspecify.annotations.Nullable;

/** Go's {@code encoding/binary} package: numbers of a fixed size in either byte order, and varints. */
public final class Binary {
    /** The most significant byte first. */
    public static final BigEndian BIG_ENDIAN = new BigEndian();

    /** The least significant byte first. */
    public static final LittleEndian LITTLE_ENDIAN = new LittleEndian();

    /** The order of amd64 and 386, which is little-endian. */
    public static final NativeEndian NATIVE_ENDIAN = new NativeEndian();

    /** The most bytes that a 16-bit varint takes. */
    public static final int MAX_VARINT_LEN16 = 3;

    /** The most bytes that a 32-bit varint takes. */
    public static final int MAX_VARINT_LEN32 = 5;

    /** The most bytes that a 64-bit varint takes. */
    public static final int MAX_VARINT_LEN64 = 10;

    private static final int MORE = 0x80;
    private static final int GROUP = 7;
    private static final GoError ERR_OVERFLOW = Errors.newError("binary: varint overflows a 64-bit integer");
    private static final GoError ERR_TOO_SMALL = Errors.newError("buffer too small");

    private Binary() {}

    /** A varint and its size in bytes: 0 if it is cut short, and minus the bytes read if it overflows. */
    public record Varint(long value, int n) {}

    /** Reads and writes unsigned numbers at the start of a slice. A slice that is too short panics, unchanged. */
    @GoName("binary.ByteOrder")
    public interface ByteOrder extends Fmt.Stringer {
        /** The first 2 bytes. */
        int uint16(ByteSlice b);

        /** Overwrites the first 2 bytes. */
        void putUint16(ByteSlice b, int v);

        /** The first 4 bytes. */
        long uint32(ByteSlice b);

        /** Overwrites the first 4 bytes. */
        void putUint32(ByteSlice b, long v);

        /** The first 8 bytes. */
        long uint64(ByteSlice b);

        /** Overwrites the first 8 bytes. */
        void putUint64(ByteSlice b, long v);
    }

    /** Appends unsigned numbers, as {@code append} would. */
    @GoName("binary.AppendByteOrder")
    public interface AppendByteOrder extends Fmt.Stringer {
        /** Appends 2 bytes. */
        @CheckReturnValue
        ByteSlice appendUint16(ByteSlice b, int v);

        /** Appends 4 bytes. */
        @CheckReturnValue
        ByteSlice appendUint32(ByteSlice b, long v);

        /** Appends 8 bytes. */
        @CheckReturnValue
        ByteSlice appendUint64(ByteSlice b, long v);
    }

    /** The type of {@link #BIG_ENDIAN}. */
    @GoName("binary.bigEndian")
    public record BigEndian() implements Endianness {}

    /** The type of {@link #LITTLE_ENDIAN}. */
    @GoName("binary.littleEndian")
    public record LittleEndian() implements Endianness {}

    /** The type of {@link #NATIVE_ENDIAN}. */
    @GoName("binary.nativeEndian")
    public record NativeEndian() implements Endianness {}

    /** Decodes the unsigned varint at the start of {@code buf}. */
    public static Varint uvarint(GoSlice<Byte> buf) {
        ByteSlice bytes = Raw.ACCESS.bytes(buf);
        long value = 0;
        int n = 0;
        int b = MORE;
        while (b >= MORE && n < bytes.len() && n <= MAX_VARINT_LEN64) {
            b = bytes.at(n);
            value |= (long) (b & ~MORE) << GROUP * n++;
        }
        boolean overflows = n > MAX_VARINT_LEN64 || n == MAX_VARINT_LEN64 && b > 1 && b < MORE;
        return new Varint(overflows || b >= MORE ? 0 : value, overflows ? -n : b >= MORE ? 0 : n);
    }

    /** Decodes the signed varint at the start of {@code buf}. */
    public static Varint varint(GoSlice<Byte> buf) {
        Varint unsigned = uvarint(buf);
        return new Varint(unfold(unsigned.value), unsigned.n);
    }

    /** Overwrites the start of {@code buf} with an unsigned varint, and returns its size. Panics if it does not fit. */
    public static int putUvarint(GoSlice<Byte> buf, long x) {
        ByteSlice bytes = Raw.ACCESS.bytes(buf);
        int n = 0;
        long rest = x;
        for (; rest >>> GROUP != 0; rest >>>= GROUP) {
            bytes.set(n++, rest | MORE);
        }
        bytes.set(n, rest);
        return n + 1;
    }

    /** As {@link #putUvarint}, for a signed number. */
    public static int putVarint(GoSlice<Byte> buf, long x) {
        return putUvarint(buf, fold(x));
    }

    /** Appends an unsigned varint, one byte at a time. */
    @CheckReturnValue
    public static ByteSlice appendUvarint(GoSlice<Byte> buf, long x) {
        ByteSlice bytes = Raw.ACCESS.bytes(buf);
        int size = (Long.SIZE - Long.numberOfLeadingZeros(x | 1) + GROUP - 1) / GROUP;
        if (size <= bytes.cap() - bytes.len()) {
            byte[] array = Raw.ACCESS.array(bytes);
            int at = Raw.ACCESS.offset(bytes) + bytes.len();
            long rest = x;
            for (; rest >>> GROUP != 0; rest >>>= GROUP) {
                array[at++] = (byte) (rest | MORE);
            }
            array[at] = (byte) rest;
            return bytes.to(bytes.len() + size);
        }
        return appendGrowing(bytes, x, size);
    }

    /** As {@link #appendUvarint}, for a signed number. */
    @CheckReturnValue
    public static ByteSlice appendVarint(GoSlice<Byte> buf, long x) {
        return appendUvarint(buf, fold(x));
    }

    /** Reads an unsigned varint. The error is {@link Io#EOF} only if there was no byte at all. */
    public static LongResult readUvarint(Io.ByteReader r) {
        long value = 0;
        for (int n = 0; n < MAX_VARINT_LEN64; n++) {
            Io.ByteRead read = r.readByte();
            if (read.err() != null) {
                return new LongResult(value, n > 0 && read.err() == Io.EOF ? Io.ERR_UNEXPECTED_EOF : read.err());
            }
            int b = read.value();
            if (b < MORE && b > 1 && n == MAX_VARINT_LEN64 - 1) {
                break;
            }
            value |= (long) (b & ~MORE) << GROUP * n;
            if (b < MORE) {
                return new LongResult(value, null);
            }
        }
        return new LongResult(value, ERR_OVERFLOW);
    }

    /** As {@link #readUvarint}, for a signed number. */
    public static LongResult readVarint(Io.ByteReader r) {
        LongResult unsigned = readUvarint(r);
        return new LongResult(unfold(unsigned.value()), unsigned.err());
    }

    /**
     * The number of bytes that {@link #write} would write, or -1 if the value has no fixed size. A number needs its Go
     * type, as in {@code box(UINT32, n)}, since a bare {@code int} or {@code long} is Go's {@code int}, which has none.
     */
    public static long size(@Nullable Object v) {
        return Raw.ACCESS.fixed(v).size();
    }

    /** Writes a number or boolean, an array or struct of such, a slice of any of these, or what a pointer points to. */
    public static @Nullable GoError write(Io.Writer w, ByteOrder order, @Nullable Object data) {
        FixedData fixed = Raw.ACCESS.fixed(data);
        if (fixed.size() < 0) {
            return notFixed("Write", fixed);
        }
        if (data instanceof ByteSlice bytes) {
            return w.write(bytes).err();
        }
        ByteSlice encoded = Go.make(Go.BYTE, fixed.size());
        fixed.encode(new Coder(encoded, order));
        return w.write(encoded).err();
    }

    /** As {@link #write}, over the start of {@code buf}. */
    public static Transfer encode(GoSlice<Byte> buf, ByteOrder order, @Nullable Object data) {
        FixedData fixed = Raw.ACCESS.fixed(data);
        long size = fixed.size();
        if (size < 0 || size > buf.len()) {
            return new Transfer(0, size < 0 ? notFixed("Encode", fixed) : ERR_TOO_SMALL);
        }
        fixed.encode(new Coder(Raw.ACCESS.bytes(buf), order));
        return new Transfer((int) size, null);
    }

    /** As {@link #write}, appended to {@code buf}. */
    @CheckReturnValue
    public static Result<ByteSlice> append(GoSlice<Byte> buf, ByteOrder order, @Nullable Object data) {
        FixedData fixed = Raw.ACCESS.fixed(data);
        long size = fixed.size();
        if (size < 0) {
            return new Result<>(Go.nil(Go.BYTE), notFixed("Append", fixed));
        }
        ByteSlice longer = Slices.grow(Raw.ACCESS.bytes(buf), size).to(buf.len() + size);
        fixed.encode(new Coder(longer.from(buf.len()), order));
        return new Result<>(longer, null);
    }

    /** Fills a slice, or what a pointer points to, as {@link #write} would have written it. A failure changes nothing. */
    public static @Nullable GoError read(Io.Reader r, ByteOrder order, @Nullable Object data) {
        FixedData fixed = Raw.ACCESS.fixed(data);
        if (!fixed.isPlace() || fixed.size() < 0) {
            return invalid("Read", fixed);
        }
        ByteSlice encoded = Go.make(Go.BYTE, fixed.size());
        GoError err = Io.readFull(r, encoded).err();
        if (err == null) {
            fixed.decode(new Coder(encoded, order));
        }
        return err;
    }

    /** As {@link #read}, from the start of {@code buf}. */
    public static Transfer decode(GoSlice<Byte> buf, ByteOrder order, @Nullable Object data) {
        FixedData fixed = Raw.ACCESS.fixed(data);
        long size = fixed.isPlace() ? fixed.size() : -1;
        if (size < 0 || size > buf.len()) {
            return new Transfer(0, size < 0 ? invalid("Decode", fixed) : ERR_TOO_SMALL);
        }
        fixed.decode(new Coder(Raw.ACCESS.bytes(buf), order));
        return new Transfer((int) size, null);
    }

    private static ByteSlice appendGrowing(ByteSlice start, long x, int size) {
        ByteSlice bytes = start;
        for (int i = 0; i < size; i++) {
            bytes = bytes.append(x >>> GROUP * i | (i < size - 1 ? MORE : 0));
        }
        return bytes;
    }

    private static GoError notFixed(String function, FixedData fixed) {
        return Errors.newError("binary." + function + ": some values are not fixed-sized in type " + fixed.typeName());
    }

    private static GoError invalid(String function, FixedData fixed) {
        return Errors.newError("binary." + function + ": invalid type " + fixed.typeName());
    }

    /** Moves the sign to the lowest bit, so that small negative numbers are short too. */
    private static long fold(long signed) {
        return signed << 1 ^ signed >> 63;
    }

    private static long unfold(long unsigned) {
        return unsigned >>> 1 ^ -(unsigned & 1);
    }
}
