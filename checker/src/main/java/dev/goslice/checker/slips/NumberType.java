package dev.goslice.checker.slips;

/** The Go integer type that a Java number stands for, as far as that matters to a port. */
public enum NumberType {
    /** A number that has nothing to do with the library. */
    PLAIN,
    /** A constant, which in Go takes the type of whatever it meets. */
    CONSTANT,
    /** A constant such as {@code 0xcbf29ce484222325L}, which in Go can only be unsigned. */
    UNSIGNED_CONSTANT,
    /** Go's 64-bit {@code int} in Java's {@code int}: a length, a capacity or an index. */
    LENGTH,
    BYTE,
    UINT16,
    /** A {@code uint32} in a {@code long}. */
    UINT32,
    /** An unsigned number that fills its Java type, and so may look negative. */
    UNSIGNED_BITS,
    /** A {@code rune} or {@code int32}. */
    RUNE,
    /** An {@code int8} or {@code int16}. */
    SMALL,
    /** An {@code int} or {@code int64}. */
    INT64,
    /** A Go number of a type that is not known. */
    OTHER;

    public boolean isGo() {
        return this != PLAIN && !isConstant();
    }

    public boolean isConstant() {
        return this == CONSTANT || this == UNSIGNED_CONSTANT;
    }

    boolean isNarrow() {
        return isSmallUnsigned() || this == RUNE || this == SMALL;
    }

    /** The type of a result computed from both. Go would have them equal, so a difference shows a conversion. */
    NumberType with(NumberType other) {
        if (this == other || other == CONSTANT) {
            return this;
        }
        if (ordinal() > other.ordinal()) {
            return other.with(this);
        }
        return switch (this) {
            case CONSTANT -> other;
            case PLAIN ->
                other == UNSIGNED_CONSTANT ? PLAIN : other == UNSIGNED_BITS || other == UINT32 ? other : OTHER;
            case UNSIGNED_CONSTANT -> UNSIGNED_BITS;
            case BYTE, UINT16, UINT32 -> other;
            default -> OTHER;
        };
    }

    private boolean isSmallUnsigned() {
        return this == BYTE || this == UINT16 || this == UINT32;
    }
}
