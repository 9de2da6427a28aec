package dev.goslice;

import dev.goslice.io.Io;
import dev.goslice.io.WriterStream;
import dev.goslice.os.Os;
import java.io.OutputStream;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Go's {@code fmt} package. Slices, arrays, maps and structs print as in Go. A {@link GoError} prints its
 * message, and a class's own {@code toString} stands for Go's {@code String} method. Printing keeps and changes nothing.
 */
public final class Fmt {
    private static final int USUAL_LENGTH = 64;

    private Fmt() {}

    /** A value that says how it prints under {@code %v} and the verbs for strings. */
    @GoName("fmt.Stringer")
    public interface Stringer {
        /** The value as text. */
        GoString string();
    }

    /** A value that says how it prints under {@code %#v}. */
    @GoName("fmt.GoStringer")
    public interface GoStringer {
        /** The value in Go's syntax. */
        GoString goString();
    }

    /** A value that prints itself under every verb but {@code %T} and {@code %p}. */
    @GoName("fmt.Formatter")
    public interface Formatter {
        /** Writes the value to {@code f}. */
        void format(State f, int verb);
    }

    /**
     * Marks a struct whose printing methods check for a nil receiver, with {@code orNull(this)}, and so are called for a
     * nil pointer too. For any other, it prints as {@code <nil>}, as in Go when the method follows the pointer.
     */
    public interface PrintsNil {}

    /** The output and the directive, as a {@link Formatter} sees them. */
    @GoName("fmt.State")
    public interface State extends Io.Writer {
        /** The width, and whether one was given. */
        Lookup<Long> width();

        /** The precision, and whether one was given. */
        Lookup<Long> precision();

        /** Whether the directive has the flag {@code c}, such as {@code '+'}. */
        boolean flag(long c);
    }

    /** A pointer that reads its own value, for the scanning functions. */
    @GoName("fmt.Scanner")
    public interface Scanner {
        /** Reads the value from {@code state}. */
        @Nullable
        GoError scan(ScanState state, int verb);
    }

    /** The input and the directive, as a {@link Scanner} sees them. It is read by runes; {@code read} only fails. */
    @GoName("fmt.ScanState")
    public interface ScanState extends Io.RuneScanner, Io.Reader {
        /** Passes over spaces, and over newlines where the function takes them for spaces. */
        void skipSpace();

        /** Reads the runes that pass the test, or if that is null those that are not spaces. */
        Result<ByteSlice> token(boolean skipSpace, @Nullable IntPredicate f);

        /** The width, and whether one was given. */
        Lookup<Long> width();
    }

    /** Writes {@link #sprint}'s bytes, as they are, to {@code System.out}. */
    public static Transfer print(@Nullable Object... operands) {
        return fprint(System.out, operands);
    }

    /** Writes {@link #sprintln}'s bytes, as they are, to {@code System.out}. */
    public static Transfer println(@Nullable Object... operands) {
        return fprintln(System.out, operands);
    }

    /** Writes {@link #sprintf}'s bytes, as they are, to {@code System.out}. */
    public static Transfer printf(CharSequence format, @Nullable Object... operands) {
        return fprintf(System.out, format, operands);
    }

    /** The operands under {@code %v}, with a space between two of which neither is a string. */
    @CheckReturnValue
    public static GoString sprint(@Nullable Object... operands) {
        return list(operands, false).toGoString();
    }

    /** The operands under {@code %v}, with spaces between them and a newline after. */
    @CheckReturnValue
    public static GoString sprintln(@Nullable Object... operands) {
        return list(operands, true).toGoString();
    }

    /** The format, with each directive replaced. As in Go, a mistake shows in the result: {@code %!d(string=x)}. */
    @CheckReturnValue
    public static GoString sprintf(CharSequence format, @Nullable Object... operands) {
        return expansion(format, operands).expand().toGoString();
    }

    /** Writes {@link #sprint}'s bytes, in one call of the writer. */
    public static Transfer fprint(Io.Writer w, @Nullable Object... operands) {
        return w.write(list(operands, false).toSlice());
    }

    /** Writes {@link #sprint}'s bytes to a Java stream. */
    public static Transfer fprint(OutputStream w, @Nullable Object... operands) {
        return Transfer.write(w, list(operands, false).view());
    }

    /** Writes {@link #sprint}'s bytes to what is both, such as a {@link Bytes.Buffer}. */
    public static Transfer fprint(WriterStream w, @Nullable Object... operands) {
        return fprint((Io.Writer) w, operands);
    }

    /** Writes {@link #sprintln}'s bytes, in one call of the writer. */
    public static Transfer fprintln(Io.Writer w, @Nullable Object... operands) {
        return w.write(list(operands, true).toSlice());
    }

    /** Writes {@link #sprintln}'s bytes to a Java stream. */
    public static Transfer fprintln(OutputStream w, @Nullable Object... operands) {
        return Transfer.write(w, list(operands, true).view());
    }

    /** Writes {@link #sprintln}'s bytes to what is both, such as a {@link Bytes.Buffer}. */
    public static Transfer fprintln(WriterStream w, @Nullable Object... operands) {
        return fprintln((Io.Writer) w, operands);
    }

    /** Writes {@link #sprintf}'s bytes, in one call of the writer. */
    public static Transfer fprintf(Io.Writer w, CharSequence format, @Nullable Object... operands) {
        return w.write(expansion(format, operands).expand().toSlice());
    }

    /** Writes {@link #sprintf}'s bytes to a Java stream. */
    public static Transfer fprintf(OutputStream w, CharSequence format, @Nullable Object... operands) {
        return Transfer.write(w, expansion(format, operands).expand().view());
    }

    /** Writes {@link #sprintf}'s bytes to what is both, such as a {@link Bytes.Buffer}. */
    public static Transfer fprintf(WriterStream w, CharSequence format, @Nullable Object... operands) {
        return fprintf((Io.Writer) w, format, operands);
    }

    /** Appends {@link #sprint}'s bytes, into the spare capacity of {@code b} if they all fit. */
    @CheckReturnValue
    public static ByteSlice append(GoSlice<Byte> b, @Nullable Object... operands) {
        return ByteSlice.of(b).appendAll(list(operands, false).view());
    }

    /** Appends {@link #sprintln}'s bytes, into the spare capacity of {@code b} if they all fit. */
    @CheckReturnValue
    public static ByteSlice appendln(GoSlice<Byte> b, @Nullable Object... operands) {
        return ByteSlice.of(b).appendAll(list(operands, true).view());
    }

    /** Appends {@link #sprintf}'s bytes, into the spare capacity of {@code b} if they all fit. */
    @CheckReturnValue
    public static ByteSlice appendf(GoSlice<Byte> b, CharSequence format, @Nullable Object... operands) {
        return ByteSlice.of(b).appendAll(expansion(format, operands).expand().view());
    }

    /** An error with {@link #sprintf}'s text, which wraps the operand of each {@code %w}. */
    @CheckReturnValue
    public static GoError errorf(CharSequence format, @Nullable Object... operands) {
        return expansion(format, operands).toError();
    }

    /** Reads values that spaces or newlines part from standard input. See {@link #fscan}. */
    public static Transfer scan(@Nullable Object... targets) {
        return fscan(Os.STDIN, targets);
    }

    /** Reads values that spaces or newlines part from a string. See {@link #fscan}. */
    public static Transfer sscan(CharSequence text, @Nullable Object... targets) {
        return fscan(Strings.newReader(text), targets);
    }

    /**
     * Reads values that spaces or newlines part, and returns how many it stored. Each target is a {@link Ptr} to a
     * number, boolean, string or byte slice, or a {@link Scanner}. A reader that cannot unread loses one more rune.
     */
    public static Transfer fscan(Io.Reader r, @Nullable Object... targets) {
        return Scanning.words(r, spread(targets));
    }

    /** Reads values that spaces part, and then the end of the line, from standard input. See {@link #fscan}. */
    public static Transfer scanln(@Nullable Object... targets) {
        return fscanln(Os.STDIN, targets);
    }

    /** Reads values that spaces part, and then the end of the line, from a string. See {@link #fscan}. */
    public static Transfer sscanln(CharSequence text, @Nullable Object... targets) {
        return fscanln(Strings.newReader(text), targets);
    }

    /** Reads values that spaces part, and then the end of the line, from a reader. See {@link #fscan}. */
    public static Transfer fscanln(Io.Reader r, @Nullable Object... targets) {
        return Scanning.line(r, spread(targets));
    }

    /** Reads values as a format says from standard input. See {@link #fscan}. */
    public static Transfer scanf(CharSequence format, @Nullable Object... targets) {
        return fscanf(Os.STDIN, format, targets);
    }

    /** Reads values as a format says from a string. See {@link #fscan}. */
    public static Transfer sscanf(CharSequence text, CharSequence format, @Nullable Object... targets) {
        return fscanf(Strings.newReader(text), format, targets);
    }

    /** Reads values as a format says from a reader. See {@link #fscan}. */
    public static Transfer fscanf(Io.Reader r, CharSequence format, @Nullable Object... targets) {
        return Scanning.formatted(r, format, spread(targets));
    }

    /** The directive that a {@link Formatter} was called for, such as {@code %-8.2f}. */
    @CheckReturnValue
    public static GoString formatString(State state, int verb) {
        StringBuilder text = new StringBuilder("%");
        " +-#0".chars().filter(state::flag).forEach(text::appendCodePoint);
        text.append(state.width().ok() ? state.width().value() : "");
        text.append(state.precision().ok() ? "." + state.precision().value() : "");
        return GoString.of(text).concat(GoString.fromRune(verb));
    }

    /** An operand that prints the bits of a {@code long} as Go's {@code uint}. Slices and structs know their types. */
    @CheckReturnValue
    public static Object unsigned(long bits) {
        return Go.box(Go.UINT, bits);
    }

    private static FormatString expansion(CharSequence format, @Nullable Object @Nullable [] operands) {
        return new FormatString(new Appender(USUAL_LENGTH), GoString.of(format), spread(operands));
    }

    private static Appender list(@Nullable Object @Nullable [] given, boolean line) {
        @Nullable Object[] operands = spread(given);
        Appender out = new Appender(USUAL_LENGTH);
        ValuePrinter printer = new ValuePrinter(new Directive(out));
        for (int i = 0; i < operands.length; i++) {
            if (i > 0 && (line || !(Operands.isString(operands[i - 1]) || Operands.isString(operands[i])))) {
                out.put(' ');
            }
            printer.operand(operands[i], 'v');
        }
        if (line) {
            out.put('\n');
        }
        return out;
    }

    /** Java passes a lone {@code null} as the array itself. */
    private static @Nullable Object[] spread(@Nullable Object @Nullable [] operands) {
        return operands == null ? new Object[1] : operands;
    }
}
