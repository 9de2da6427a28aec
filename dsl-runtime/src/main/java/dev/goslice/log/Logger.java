package dev.goslice.log;

import dev.goslice.ByteSlice;
import dev.goslice.Fmt;
import dev.goslice.Go;
import dev.goslice.GoError;
import dev.goslice.GoName;
import dev.goslice.GoString;
import dev.goslice.Strings;
import dev.goslice.internal.Callers;
import dev.goslice.io.Io;
import dev.goslice.os.Os;
import dev.goslice.time.Time;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** Go's {@code log.Logger}. Threads may share one: each line is one write, and writes never overlap. */
@GoName("log.Logger")
public final class Logger {
    private final transient ReentrantLock writing = new ReentrantLock();
    private volatile Io.@Nullable Writer out;
    private volatile GoString prefix = GoString.EMPTY;
    private volatile long flags;

    /** The zero value, which is usable after {@link #setOutput}. */
    public Logger() {}

    /** The flags, which say what begins each line. */
    public long flags() {
        return flags;
    }

    /** Chooses what begins each line. */
    public void setFlags(long flag) {
        flags = flag;
    }

    /** The text on each line. */
    public GoString prefix() {
        return prefix;
    }

    /** Chooses a text for each line. */
    public void setPrefix(CharSequence prefix) {
        this.prefix = GoString.of(prefix);
    }

    /** Where lines go. */
    public Io.@Nullable Writer writer() {
        return out;
    }

    /** Chooses where lines go. */
    public void setOutput(Io.Writer w) {
        out = w;
    }

    /** Logs the operands as {@code Fmt.sprint} shows them. */
    public void print(@Nullable Object... operands) {
        emit(Fmt.sprint(operands));
    }

    /** Logs the operands as {@code Fmt.sprintf} shows them. */
    public void printf(CharSequence format, @Nullable Object... operands) {
        emit(Fmt.sprintf(format, operands));
    }

    /** Logs the operands as {@code Fmt.sprintln} shows them. */
    public void println(@Nullable Object... operands) {
        emit(Fmt.sprintln(operands));
    }

    /** As {@link #print}, and then ends the program with status 1. */
    public void fatal(@Nullable Object... operands) {
        exitAfter(Fmt.sprint(operands));
    }

    /** As {@link #printf}, and then ends the program with status 1. */
    public void fatalf(CharSequence format, @Nullable Object... operands) {
        exitAfter(Fmt.sprintf(format, operands));
    }

    /** As {@link #println}, and then ends the program with status 1. */
    public void fatalln(@Nullable Object... operands) {
        exitAfter(Fmt.sprintln(operands));
    }

    /** As {@link #print}, and then panics with the message. */
    public void panic(@Nullable Object... operands) {
        panicAfter(Fmt.sprint(operands));
    }

    /** As {@link #printf}, and then panics with the message. */
    public void panicf(CharSequence format, @Nullable Object... operands) {
        panicAfter(Fmt.sprintf(format, operands));
    }

    /** As {@link #println}, and then panics with the message. */
    public void panicln(@Nullable Object... operands) {
        panicAfter(Fmt.sprintln(operands));
    }

    /** Logs {@code s}, ending the line if it does not. The file named is that of the caller, for a depth of 1. */
    public @Nullable GoError output(long calldepth, CharSequence s) {
        long chosen = flags;
        GoString header = GoString.of(clock(chosen) + place(chosen, calldepth));
        GoString line = (chosen & Log.LMSGPREFIX) == 0 ? prefix.concat(header, s) : header.concat(prefix, s);
        ByteSlice bytes = Go.fromString(Strings.hasSuffix(line, "\n") ? line : line.concat("\n"));
        writing.lock();
        try {
            return Objects.requireNonNull(out).write(bytes).err();
        } finally {
            writing.unlock();
        }
    }

    private void emit(GoString message) {
        output(1, message);
    }

    private void exitAfter(GoString message) {
        emit(message);
        Os.exit(1);
    }

    private void panicAfter(GoString message) {
        emit(message);
        throw Go.panic(message);
    }

    private static String clock(long flags) {
        if ((flags & (Log.LDATE | Log.LTIME | Log.LMICROSECONDS)) == 0) {
            return "";
        }
        String date = (flags & Log.LDATE) == 0 ? "" : "2006/01/02 ";
        String time =
                (flags & Log.LMICROSECONDS) != 0 ? "15:04:05.000000 " : (flags & Log.LTIME) != 0 ? "15:04:05 " : "";
        Time now = (flags & Log.LUTC) == 0 ? Time.now() : Time.now().utc();
        return now.format(date + time).toString();
    }

    private static String place(long flags, long calldepth) {
        if ((flags & (Log.LSHORTFILE | Log.LLONGFILE)) == 0) {
            return "";
        }
        StackTraceElement caller = Callers.outside(Logger.class.getPackageName(), calldepth - 1, Set.of());
        if (caller == null) {
            return "???:0: ";
        }
        String type = caller.getClassName();
        String folders = (flags & Log.LSHORTFILE) != 0
                ? ""
                : type.substring(0, type.lastIndexOf('.') + 1).replace('.', '/');
        return folders + caller.getFileName() + ":" + caller.getLineNumber() + ": ";
    }
}
