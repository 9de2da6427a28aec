package dev.goslice;

import dev.goslice.Quoting.Keep;
import dev.goslice.internal.text.Digits;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Go's {@code strconv} package, for integers, booleans, floats and quoting. */
public final class Strconv {
    /** The cause of an error for a number that does not fit. */
    public static final GoError ERR_RANGE = Errors.newError("value out of range");

    /** The cause of an error for text of the wrong form. */
    public static final GoError ERR_SYNTAX = Errors.newError("invalid syntax");

    /** The number of bits in an {@code int}. */
    public static final int INT_SIZE = Long.SIZE;

    private Strconv() {}

    /** An integer, or an error that is a {@link NumError}. */
    public record ParsedInt(long value, @Nullable GoError err) {}

    /** A float, or an error that is a {@link NumError}. */
    public record ParsedFloat(double value, @Nullable GoError err) {}

    /** A boolean, or an error that is a {@link NumError}. */
    public record ParsedBool(boolean value, @Nullable GoError err) {}

    /** A string, or {@link #ERR_SYNTAX}. */
    public record Unquoted(GoString value, @Nullable GoError err) {}

    /** The results of {@link #unquoteChar}; {@code multibyte} says that the value is a rune and not a byte. */
    public record UnquotedChar(
            int value,
            boolean multibyte,
            GoString tail,
            @Nullable GoError err) {}

    /** Go's {@code *strconv.NumError}: why a function could not convert a string. */
    @GoName("strconv.NumError")
    public static final class NumError extends AbstractError implements Errors.Wrapper {
        /** The function's name in Go, such as {@code ParseInt}. */
        public GoString func = GoString.EMPTY;

        /** The string. */
        public GoString num = GoString.EMPTY;

        /** The reason, such as {@link #ERR_RANGE}. */
        public @Nullable GoError err;

        /** The zero value. */
        public NumError() {}

        /** An error with all its fields. */
        public NumError(CharSequence func, CharSequence num, @Nullable GoError err) {
            this.func = GoString.of(func);
            this.num = GoString.of(num);
            this.err = err;
        }

        /** The function's name, decoded. */
        public String func() {
            return func.toString();
        }

        /** The string. */
        public GoString num() {
            return num;
        }

        /** The reason. */
        public @Nullable GoError err() {
            return err;
        }

        @Override
        public GoString error() {
            return GoString.of("strconv.")
                    .concat(
                            func,
                            ": parsing ",
                            quote(num),
                            ": ",
                            Objects.requireNonNull(err).error());
        }

        @Override
        public @Nullable GoError unwrap() {
            return err;
        }
    }

    /** {@code i} in decimal. */
    public static GoString itoa(long i) {
        return formatInt(i, 10);
    }

    /** {@code i} in a base from 2 to 36, in lower case. */
    public static GoString formatInt(long i, long base) {
        return integer(new Appender(Digits.count(Math.abs(i), radix(base)) + (i >>> 63)), i, base)
                .view();
    }

    /** As {@link #formatInt}, reading {@code i} as unsigned. */
    public static GoString formatUint(long i, long base) {
        return unsigned(new Appender(Digits.count(i, radix(base))), i, base).view();
    }

    /** "true" or "false". */
    public static GoString formatBool(boolean b) {
        return GoString.of(String.valueOf(b));
    }

    /**
     * {@code f}, rounded to a float of {@code bitSize} 32 or 64, in the format 'e', 'E', 'f', 'g', 'G', 'b', 'x' or
     * 'X'. A {@code prec} of -1 gives the fewest digits that read back exactly.
     */
    public static GoString formatFloat(double f, int fmt, long prec, long bitSize) {
        return floating(new Appender(24), f, fmt, prec, bitSize).view();
    }

    /** Appends {@link #formatInt}'s text, into the spare capacity of {@code dst} as far as it fits. */
    @CheckReturnValue
    public static ByteSlice appendInt(GoSlice<Byte> dst, long i, long base) {
        return integer(new Appender(dst), i, base).toSlice();
    }

    /** Appends {@link #formatUint}'s text, into the spare capacity of {@code dst} if it fits. */
    @CheckReturnValue
    public static ByteSlice appendUint(GoSlice<Byte> dst, long i, long base) {
        return unsigned(new Appender(dst), i, base).toSlice();
    }

    /** Appends "true" or "false", into the spare capacity of {@code dst} if it fits. */
    @CheckReturnValue
    public static ByteSlice appendBool(GoSlice<Byte> dst, boolean b) {
        return ByteSlice.of(dst).appendAll(formatBool(b));
    }

    /** Appends {@link #formatFloat}'s text, into the spare capacity of {@code dst} as far as it fits. */
    @CheckReturnValue
    public static ByteSlice appendFloat(GoSlice<Byte> dst, double f, int fmt, long prec, long bitSize) {
        if (Platform.GO < 26 || dst.cap() > 0 || fmt == 'b' || Double.doubleToRawLongBits(f) >= 0) {
            return floating(new Appender(dst), f, fmt, prec, bitSize).toSlice();
        }
        // In Go 1.26 the append of the minus sign gets a frame buffer, which the text leaves for the heap at the end.
        Appender out = floating(new Appender(Conversions.FRAME_BUFFER), f, fmt, prec, bitSize);
        if (out.cap() == Conversions.FRAME_BUFFER) {
            out.moveToRounded(0, out.len());
        }
        return out.toSlice();
    }

    /** A decimal integer, as {@code parseInt(s, 10, 0)} reads it. */
    public static ParsedInt atoi(CharSequence s) {
        return NumberParser.decimal(GoString.of(s));
    }

    /**
     * A signed integer of {@code bitSize} bits, 0 meaning Go's {@code int}. With {@code base} 0, a prefix gives the
     * base and underscores may part digits. Out of range, the value is the nearest that fits.
     */
    public static ParsedInt parseInt(CharSequence s, long base, long bitSize) {
        return NumberParser.integer("ParseInt", GoString.of(s), base, bitSize, true);
    }

    /** As {@link #parseInt}, with no sign. The value's bits are to be read as unsigned. */
    public static ParsedInt parseUint(CharSequence s, long base, long bitSize) {
        return NumberParser.integer("ParseUint", GoString.of(s), base, bitSize, false);
    }

    /** The nearest float of {@code bitSize} 32 or 64 to a decimal or hexadecimal number, "inf", "infinity" or "nan". */
    public static ParsedFloat parseFloat(CharSequence s, long bitSize) {
        return NumberParser.floating(GoString.of(s), bitSize == Float.SIZE);
    }

    /** True for 1, t, T, TRUE, true and True; false for 0, f, F, FALSE, false and False. */
    public static ParsedBool parseBool(CharSequence s) {
        return switch (s.toString()) {
            case "1", "t", "T", "TRUE", "true", "True" -> new ParsedBool(true, null);
            case "0", "f", "F", "FALSE", "false", "False" -> new ParsedBool(false, null);
            default -> new ParsedBool(false, new NumError("ParseBool", GoString.of(s), ERR_SYNTAX));
        };
    }

    /** {@code s} as a Go string literal, with escapes for what is not printable. */
    public static GoString quote(CharSequence s) {
        return quoted(GoString.of(s), Keep.PRINTABLE);
    }

    /** {@code r} as a Go rune literal, with an escape for what is not printable. */
    public static GoString quoteRune(int r) {
        return Quoting.quoteRune(new Appender(), r, Keep.PRINTABLE).view();
    }

    /** Appends {@link #quote}'s text, into the spare capacity of {@code dst} as far as it fits. */
    @CheckReturnValue
    public static ByteSlice appendQuote(GoSlice<Byte> dst, CharSequence s) {
        return Quoting.quote(new Appender(dst), GoString.of(s), Keep.PRINTABLE).toSlice();
    }

    /** Appends {@link #quoteRune}'s text, into the spare capacity of {@code dst} as far as it fits. */
    @CheckReturnValue
    public static ByteSlice appendQuoteRune(GoSlice<Byte> dst, int r) {
        return Quoting.quoteRune(new Appender(dst), r, Keep.PRINTABLE).toSlice();
    }

    /** {@code s} as a Go string literal, with escapes for all but printable ASCII. */
    public static GoString quoteToASCII(CharSequence s) {
        return quoted(GoString.of(s), Keep.NONE);
    }

    /** {@code r} as a Go rune literal, with an escape for all but printable ASCII. */
    public static GoString quoteRuneToASCII(int r) {
        return Quoting.quoteRune(new Appender(), r, Keep.NONE).view();
    }

    /** Appends {@link #quoteToASCII}'s text, into the spare capacity of {@code dst} as far as it fits. */
    @CheckReturnValue
    public static ByteSlice appendQuoteToASCII(GoSlice<Byte> dst, CharSequence s) {
        return Quoting.quote(new Appender(dst), GoString.of(s), Keep.NONE).toSlice();
    }

    /** Appends {@link #quoteRuneToASCII}'s text, into the spare capacity of {@code dst} as far as it fits. */
    @CheckReturnValue
    public static ByteSlice appendQuoteRuneToASCII(GoSlice<Byte> dst, int r) {
        return Quoting.quoteRune(new Appender(dst), r, Keep.NONE).toSlice();
    }

    /** {@code s} as a Go string literal, with escapes for what is not graphic. */
    public static GoString quoteToGraphic(CharSequence s) {
        return quoted(GoString.of(s), Keep.GRAPHIC);
    }

    /** {@code r} as a Go rune literal, with an escape for what is not graphic. */
    public static GoString quoteRuneToGraphic(int r) {
        return Quoting.quoteRune(new Appender(), r, Keep.GRAPHIC).view();
    }

    /** Appends {@link #quoteToGraphic}'s text, into the spare capacity of {@code dst} as far as it fits. */
    @CheckReturnValue
    public static ByteSlice appendQuoteToGraphic(GoSlice<Byte> dst, CharSequence s) {
        return Quoting.quote(new Appender(dst), GoString.of(s), Keep.GRAPHIC).toSlice();
    }

    /** Appends {@link #quoteRuneToGraphic}'s text, into the spare capacity of {@code dst} as far as it fits. */
    @CheckReturnValue
    public static ByteSlice appendQuoteRuneToGraphic(GoSlice<Byte> dst, int r) {
        return Quoting.quoteRune(new Appender(dst), r, Keep.GRAPHIC).toSlice();
    }

    /** Whether {@code s} can stand between backquotes on one line, unchanged. */
    public static boolean canBackquote(CharSequence s) {
        return Quoting.canBackquote(GoString.of(s));
    }

    /** The value of a Go literal in double quotes, single quotes or backquotes, as a new string. */
    public static Unquoted unquote(CharSequence s) {
        return Quoting.unquote(GoString.of(s));
    }

    /** The literal that {@code s} starts with, still quoted, sharing the bytes of {@code s}. */
    public static Unquoted quotedPrefix(CharSequence s) {
        return Quoting.quotedPrefix(GoString.of(s));
    }

    /**
     * The first character or escape of the inside of a literal that {@code quote} encloses. The tail shares the bytes
     * of {@code s}.
     */
    public static UnquotedChar unquoteChar(CharSequence s, int quote) {
        return Quoting.unquoteChar(GoString.of(s), quote);
    }

    /** The same as {@link Unicode#isPrint}. */
    public static boolean isPrint(int r) {
        return Unicode.isPrint(r);
    }

    /** The same as {@link Unicode#isGraphic}. */
    public static boolean isGraphic(int r) {
        return Unicode.isGraphic(r);
    }

    private static GoString quoted(GoString s, Keep keep) {
        return Quoting.quote(new Appender(s.len + 8L), s, keep).toGoString();
    }

    private static Appender integer(Appender out, long i, long base) {
        if (i < 0) {
            out.put('-');
        }
        return unsigned(out, Math.abs(i), base);
    }

    private static Appender unsigned(Appender out, long i, long base) {
        out.putDigits(i, radix(base), 1);
        return out;
    }

    private static int radix(long base) {
        if (base < Character.MIN_RADIX || base > Character.MAX_RADIX) {
            throw new GoPanic("strconv: illegal AppendInt/FormatInt base");
        }
        return (int) base;
    }

    private static Appender floating(Appender out, double f, int fmt, long prec, long bitSize) {
        if (bitSize != Float.SIZE && bitSize != Double.SIZE) {
            throw new GoPanic("strconv: illegal AppendFloat/FormatFloat bitSize");
        }
        FloatFormat.append(out, f, fmt & 0xFF, (int) Math.max(-1, Math.min(prec, Integer.MAX_VALUE - 1)), (int)
                bitSize);
        return out;
    }
}
