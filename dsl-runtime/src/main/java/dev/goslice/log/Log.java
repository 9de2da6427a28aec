package dev.goslice.log;

import dev.goslice.GoError;
import dev.goslice.GoString;
import dev.goslice.io.Io;
import dev.goslice.os.Os;
import org.jspecify.annotations.Nullable;

/** Go's {@code log} package. The functions use one {@link Logger}, which writes the date and time to standard error. */
public final class Log {
    /** The date: {@code 2009/01/23}. */
    public static final int LDATE = 1;

    /** The time: {@code 01:23:23}. */
    public static final int LTIME = 2;

    /** The time, with microseconds. */
    public static final int LMICROSECONDS = 4;

    /** The Java file that logs, with its package's folders, and the line. */
    public static final int LLONGFILE = 8;

    /** The Java file that logs, and the line. */
    public static final int LSHORTFILE = 16;

    /** UTC instead of the local zone. */
    public static final int LUTC = 32;

    /** The prefix before the message instead of at the start of the line. */
    public static final int LMSGPREFIX = 64;

    /** The date and the time. */
    public static final int LSTD_FLAGS = LDATE | LTIME;

    private static final Logger STANDARD = newLogger(Os.STDERR, "", LSTD_FLAGS);

    private Log() {}

    /** Go's {@code log.New}. */
    public static Logger newLogger(Io.Writer out, CharSequence prefix, long flag) {
        Logger logger = new Logger();
        logger.setOutput(out);
        logger.setPrefix(prefix);
        logger.setFlags(flag);
        return logger;
    }

    /** Go's {@code log.Default}: the logger that the functions here use. */
    public static Logger goDefault() {
        return STANDARD;
    }

    /** As {@link Logger#output}. */
    public static @Nullable GoError output(long calldepth, CharSequence s) {
        return STANDARD.output(calldepth, s);
    }

    /** The flags, which say what begins each line. */
    public static long flags() {
        return STANDARD.flags();
    }

    /** Chooses what begins each line. */
    public static void setFlags(long flag) {
        STANDARD.setFlags(flag);
    }

    /** The text on each line. */
    public static GoString prefix() {
        return STANDARD.prefix();
    }

    /** Chooses a text for each line. */
    public static void setPrefix(CharSequence prefix) {
        STANDARD.setPrefix(prefix);
    }

    /** Where lines go. */
    public static Io.@Nullable Writer writer() {
        return STANDARD.writer();
    }

    /** Chooses where lines go. */
    public static void setOutput(Io.Writer w) {
        STANDARD.setOutput(w);
    }

    /** Logs the operands as {@code Fmt.sprint} shows them. */
    public static void print(@Nullable Object... operands) {
        STANDARD.print(operands);
    }

    /** Logs the operands as {@code Fmt.sprintf} shows them. */
    public static void printf(CharSequence format, @Nullable Object... operands) {
        STANDARD.printf(format, operands);
    }

    /** Logs the operands as {@code Fmt.sprintln} shows them. */
    public static void println(@Nullable Object... operands) {
        STANDARD.println(operands);
    }

    /** As {@link #print}, and then ends the program with status 1. */
    public static void fatal(@Nullable Object... operands) {
        STANDARD.fatal(operands);
    }

    /** As {@link #printf}, and then ends the program with status 1. */
    public static void fatalf(CharSequence format, @Nullable Object... operands) {
        STANDARD.fatalf(format, operands);
    }

    /** As {@link #println}, and then ends the program with status 1. */
    public static void fatalln(@Nullable Object... operands) {
        STANDARD.fatalln(operands);
    }

    /** As {@link #print}, and then panics with the message. */
    public static void panic(@Nullable Object... operands) {
        STANDARD.panic(operands);
    }

    /** As {@link #printf}, and then panics with the message. */
    public static void panicf(CharSequence format, @Nullable Object... operands) {
        STANDARD.panicf(format, operands);
    }

    /** As {@link #println}, and then panics with the message. */
    public static void panicln(@Nullable Object... operands) {
        STANDARD.panicln(operands);
    }
}
