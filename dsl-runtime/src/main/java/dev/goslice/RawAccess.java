package dev.goslice;

import dev.goslice.internal.FixedData;
import dev.goslice.internal.Raw;
import org.jspecify.annotations.Nullable;

/** This package's side of {@link Raw}, which loads it by name. */
final class RawAccess implements Raw.Access {
    static {
        Raw.register(new RawAccess());
    }

    @Override
    public ByteSlice bytes(GoSlice<Byte> slice) {
        return ByteSlice.of(slice);
    }

    @Override
    public byte[] array(ByteSlice slice) {
        return slice.array;
    }

    @Override
    public int offset(ByteSlice slice) {
        return slice.offset;
    }

    @Override
    public ByteSlice alias(GoString text) {
        return new ByteSlice(Go.BYTE, text.array, text.offset, text.len, text.len);
    }

    @Override
    public GoString alias(ByteSlice bytes) {
        return GoString.viewOf(bytes);
    }

    @Override
    public FixedData fixed(@Nullable Object data) {
        return FixedValue.of(data);
    }
}
