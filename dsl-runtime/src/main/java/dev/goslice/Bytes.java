package dev.goslice;

import static dev.goslice.GoString.viewOf;

import dev.goslice.internal.text.Runes;
import dev.goslice.io.Io;
import dev.goslice.io.MemoryReader;
import dev.goslice.io.TextStream;
import dev.goslice.io.WriterStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Go's {@code bytes} package, with its aliasing and capacities. A <em>view</em> shares the array of the slice it came
 * from. No function here writes to its arguments.
 */
public final class Bytes {
    /** The least room that {@link Buffer#readFrom} offers to a read. */
    public static final int MIN_READ = 512;

    /** What a buffer panics with when it is asked to grow beyond any memory. */
    public static final GoError ERR_TOO_LARGE = Errors.newError("bytes.Buffer: too large");

    private Bytes() {}

    /** The results of {@link #cut}. */
    public record Cut(ByteSlice before, ByteSlice after, boolean found) {}

    /** The results of {@link #cutPrefix}. */
    public record After(ByteSlice after, boolean found) {}

    /** The results of {@link #cutSuffix}. */
    public record Before(ByteSlice before, boolean found) {}

    /** Whether {@code a} and {@code b} hold the same bytes. Nil equals empty. */
    public static boolean equal(GoSlice<Byte> a, GoSlice<Byte> b) {
        return viewOf(a).equals(viewOf(b));
    }

    /** -1, 0 or 1 as {@code a} sorts before, with or after {@code b}, byte by byte. */
    public static int compare(GoSlice<Byte> a, GoSlice<Byte> b) {
        return Integer.signum(viewOf(a).compareTo(viewOf(b)));
    }

    /** Whether {@code a} and {@code b} are equal under simple Unicode case folding. */
    public static boolean equalFold(GoSlice<Byte> a, GoSlice<Byte> b) {
        return RuneSearch.equalFold(viewOf(a), viewOf(b));
    }

    /** Whether {@code part} is in {@code s}. */
    public static boolean contains(GoSlice<Byte> s, GoSlice<Byte> part) {
        return index(s, part) >= 0;
    }

    /** Whether any rune of {@code chars} is in {@code s}. */
    public static boolean containsAny(GoSlice<Byte> s, CharSequence chars) {
        return indexAny(s, chars) >= 0;
    }

    /** Whether the rune {@code r} is in {@code s}. */
    public static boolean containsRune(GoSlice<Byte> s, int r) {
        return indexRune(s, r) >= 0;
    }

    /** Whether any rune of {@code s} passes {@code test}. */
    public static boolean containsFunc(GoSlice<Byte> s, IntPredicate test) {
        return indexFunc(s, test) >= 0;
    }

    /** How often {@code part} is in {@code s} without overlap; if it is empty, one more than the number of runes. */
    public static int count(GoSlice<Byte> s, GoSlice<Byte> part) {
        return Search.count(viewOf(s), viewOf(part));
    }

    /** Whether {@code s} begins with {@code prefix}. */
    public static boolean hasPrefix(GoSlice<Byte> s, GoSlice<Byte> prefix) {
        return viewOf(s).startsWith(viewOf(prefix));
    }

    /** Whether {@code s} ends with {@code suffix}. */
    public static boolean hasSuffix(GoSlice<Byte> s, GoSlice<Byte> suffix) {
        return viewOf(s).endsWith(viewOf(suffix));
    }

    /** The byte offset of the first {@code part} in {@code s}, or -1. */
    public static int index(GoSlice<Byte> s, GoSlice<Byte> part) {
        return Search.index(viewOf(s), 0, viewOf(part));
    }

    /** The byte offset of the first rune of {@code s} that is in {@code chars}, or -1. */
    public static int indexAny(GoSlice<Byte> s, CharSequence chars) {
        return indexFunc(s, new RuneSet(chars));
    }

    /** The offset of the first byte {@code c} in {@code s}, or -1. */
    public static int indexByte(GoSlice<Byte> s, int c) {
        return Search.indexByte(viewOf(s), 0, c);
    }

    /** The byte offset of the first rune that passes {@code test}, or -1. */
    public static int indexFunc(GoSlice<Byte> s, IntPredicate test) {
        return RuneSearch.indexWhere(viewOf(s), test);
    }

    /** The byte offset of the first rune {@code r}, or -1. U+FFFD also finds an invalid byte. */
    public static int indexRune(GoSlice<Byte> s, int r) {
        return Search.indexRune(viewOf(s), r);
    }

    /** The byte offset of the last {@code part} in {@code s}, or -1. */
    public static int lastIndex(GoSlice<Byte> s, GoSlice<Byte> part) {
        return Search.lastIndex(viewOf(s), viewOf(part));
    }

    /** The byte offset of the last rune of {@code s} that is in {@code chars}, or -1. */
    public static int lastIndexAny(GoSlice<Byte> s, CharSequence chars) {
        return lastIndexFunc(s, new RuneSet(chars));
    }

    /** The offset of the last byte {@code c} in {@code s}, or -1. */
    public static int lastIndexByte(GoSlice<Byte> s, int c) {
        return Search.lastIndexByte(viewOf(s), c);
    }

    /** The byte offset of the last rune that passes {@code test}, or -1. */
    public static int lastIndexFunc(GoSlice<Byte> s, IntPredicate test) {
        return RuneSearch.lastIndexWhere(viewOf(s), test);
    }

    /**
     * The views of {@code s} around the first {@code sep}; without one, {@code s} and nil. Both keep the capacity
     * behind them, so an append to {@code before} overwrites the separator and then {@code after}.
     */
    public static Cut cut(GoSlice<Byte> s, GoSlice<Byte> sep) {
        int at = index(s, sep);
        return at < 0
                ? new Cut(ByteSlice.of(s).from(0), Go.nil(Go.BYTE), false)
                : new Cut(ByteSlice.of(s).to(at), ByteSlice.of(s).from(at + sep.len()), true);
    }

    /** {@link #trimPrefix}'s view of {@code s}, and whether the prefix was there. */
    public static After cutPrefix(GoSlice<Byte> s, GoSlice<Byte> prefix) {
        return new After(trimPrefix(s, prefix), hasPrefix(s, prefix));
    }

    /** {@link #trimSuffix}'s view of {@code s}, and whether the suffix was there. */
    public static Before cutSuffix(GoSlice<Byte> s, GoSlice<Byte> suffix) {
        return new Before(trimSuffix(s, suffix), hasSuffix(s, suffix));
    }

    /**
     * Views of {@code s} between each {@code sep}, or of each rune if it is empty. Only the last keeps the capacity
     * behind it.
     */
    public static GoSlice<ByteSlice> split(GoSlice<Byte> s, GoSlice<Byte> sep) {
        return splitN(s, sep, -1);
    }

    /**
     * As {@link #split}, but at most {@code n} views, the last being the rest: nil for 0, and all if it is negative.
     */
    public static GoSlice<ByteSlice> splitN(GoSlice<Byte> s, GoSlice<Byte> sep, long n) {
        return splitKeeping(ByteSlice.of(s), viewOf(sep), false, n);
    }

    /** As {@link #split}, but each view keeps the separator that ends it. */
    public static GoSlice<ByteSlice> splitAfter(GoSlice<Byte> s, GoSlice<Byte> sep) {
        return splitAfterN(s, sep, -1);
    }

    /** As {@link #splitN}, but each view keeps the separator that ends it. */
    public static GoSlice<ByteSlice> splitAfterN(GoSlice<Byte> s, GoSlice<Byte> sep, long n) {
        return splitKeeping(ByteSlice.of(s), viewOf(sep), true, n);
    }

    /** Views of {@code s} between white space, none with spare capacity. */
    public static GoSlice<ByteSlice> fields(GoSlice<Byte> s) {
        return fieldsFunc(s, RuneSearch.SPACE);
    }

    /** Views of {@code s} between runes that pass {@code isGap}, none with spare capacity. */
    public static GoSlice<ByteSlice> fieldsFunc(GoSlice<Byte> s, IntPredicate isGap) {
        Pieces pieces = Pieces.between(viewOf(s), isGap);
        return views(ByteSlice.of(s), pieces, pieces.count(), false);
    }

    /** The lines of {@code s}, each with its newline, as views with no spare capacity. */
    public static Seq<ByteSlice> lines(GoSlice<Byte> s) {
        return lazily(s).lines();
    }

    /** The pieces of {@link #split}, found one by one, as views with no spare capacity. */
    public static Seq<ByteSlice> splitSeq(GoSlice<Byte> s, GoSlice<Byte> sep) {
        return lazily(s).around(viewOf(sep), false);
    }

    /** The pieces of {@link #splitAfter}, found one by one, as views with no spare capacity. */
    public static Seq<ByteSlice> splitAfterSeq(GoSlice<Byte> s, GoSlice<Byte> sep) {
        return lazily(s).around(viewOf(sep), true);
    }

    /** The pieces of {@link #fields}, found one by one. */
    public static Seq<ByteSlice> fieldsSeq(GoSlice<Byte> s) {
        return fieldsFuncSeq(s, RuneSearch.SPACE);
    }

    /** The pieces of {@link #fieldsFunc}, found one by one. */
    public static Seq<ByteSlice> fieldsFuncSeq(GoSlice<Byte> s, IntPredicate isGap) {
        return lazily(s).between(isGap);
    }

    /** A new slice of the {@code parts} with {@code sep} between them. */
    @CheckReturnValue
    public static ByteSlice join(GoSlice<? extends GoSlice<Byte>> parts, GoSlice<Byte> sep) {
        if (parts.len() == 1) {
            return changedOrCopy(null, Go.nil(Go.BYTE), parts.get(0));
        }
        GoString[] texts = new GoString[parts.len()];
        for (int i = 0; i < texts.length; i++) {
            texts[i] = viewOf(parts.get(i));
        }
        return Rewriting.join(texts, viewOf(sep)).toSlice();
    }

    /**
     * A view of {@code s} without the runes of {@code cutset} at either end, keeping the capacity behind it; nil if
     * empty.
     */
    @CheckReturnValue
    public static ByteSlice trim(GoSlice<Byte> s, CharSequence cutset) {
        return trimFunc(s, new RuneSet(cutset));
    }

    /**
     * A view of {@code s} without the runes of {@code cutset} at its start, keeping the capacity behind it; nil if
     * empty.
     */
    @CheckReturnValue
    public static ByteSlice trimLeft(GoSlice<Byte> s, CharSequence cutset) {
        return trimLeftFunc(s, new RuneSet(cutset));
    }

    /** A view of {@code s} without the runes of {@code cutset} at its end, which become spare capacity. */
    @CheckReturnValue
    public static ByteSlice trimRight(GoSlice<Byte> s, CharSequence cutset) {
        return trimRightFunc(s, new RuneSet(cutset));
    }

    /**
     * A view of {@code s} without the runes that pass {@code test} at either end, keeping the capacity behind it; nil
     * if empty.
     */
    @CheckReturnValue
    public static ByteSlice trimFunc(GoSlice<Byte> s, IntPredicate test) {
        return trimRightFunc(trimLeftFunc(s, test), test);
    }

    /**
     * A view of {@code s} without the runes that pass {@code test} at its start, keeping the capacity behind it; nil if
     * empty.
     */
    @CheckReturnValue
    public static ByteSlice trimLeftFunc(GoSlice<Byte> s, IntPredicate test) {
        int start = RuneSearch.trimmedStart(viewOf(s), test);
        return start == s.len() ? Go.nil(Go.BYTE) : ByteSlice.of(s).from(start);
    }

    /** A view of {@code s} without the runes that pass {@code test} at its end, which become spare capacity. */
    @CheckReturnValue
    public static ByteSlice trimRightFunc(GoSlice<Byte> s, IntPredicate test) {
        return ByteSlice.of(s).to(RuneSearch.trimmedEnd(viewOf(s), 0, test));
    }

    /** A view of {@code s} without white space at either end, keeping the capacity behind it; nil if empty. */
    @CheckReturnValue
    public static ByteSlice trimSpace(GoSlice<Byte> s) {
        return RuneSearch.endsVisibly(viewOf(s)) ? ByteSlice.of(s).from(0) : trimFunc(s, RuneSearch.SPACE);
    }

    /** A view of {@code s} without {@code prefix}, if it has it, keeping the capacity behind it. */
    @CheckReturnValue
    public static ByteSlice trimPrefix(GoSlice<Byte> s, GoSlice<Byte> prefix) {
        return ByteSlice.of(s).from(hasPrefix(s, prefix) ? prefix.len() : 0);
    }

    /** A view of {@code s} without {@code suffix}, if it has it, which becomes spare capacity. */
    @CheckReturnValue
    public static ByteSlice trimSuffix(GoSlice<Byte> s, GoSlice<Byte> suffix) {
        return ByteSlice.of(s).to(hasSuffix(s, suffix) ? s.len() - suffix.len() : s.len());
    }

    /**
     * A copy of {@code s} with the first {@code n} of {@code old} replaced, or all if {@code n} is negative. An empty
     * {@code old} matches around every rune.
     */
    @CheckReturnValue
    public static ByteSlice replace(GoSlice<Byte> s, GoSlice<Byte> old, GoSlice<Byte> replacement, long n) {
        return changedOrCopy(Rewriting.replace(viewOf(s), viewOf(old), viewOf(replacement), n), Go.nil(Go.BYTE), s);
    }

    /** A copy of {@code s} with every {@code old} replaced. */
    @CheckReturnValue
    public static ByteSlice replaceAll(GoSlice<Byte> s, GoSlice<Byte> old, GoSlice<Byte> replacement) {
        return replace(s, old, replacement, -1);
    }

    /** A new slice of {@code count} copies of {@code s}. Panics if {@code count} is negative. */
    @CheckReturnValue
    public static ByteSlice repeat(GoSlice<Byte> s, long count) {
        return Rewriting.repeat("bytes", viewOf(s), count).toSlice();
    }

    /** A new slice of each rune after {@code mapping}, which drops a rune by returning a negative number. */
    @CheckReturnValue
    public static ByteSlice map(IntUnaryOperator mapping, GoSlice<Byte> s) {
        return Rewriting.map(mapping, viewOf(s)).toSlice();
    }

    /** A copy of {@code s} with each rune in upper case. */
    @CheckReturnValue
    public static ByteSlice toUpper(GoSlice<Byte> s) {
        return changedOrCopy(Rewriting.changeCase(viewOf(s), true), Go.make(Go.BYTE, 0), s);
    }

    /** A copy of {@code s} with each rune in lower case. */
    @CheckReturnValue
    public static ByteSlice toLower(GoSlice<Byte> s) {
        return changedOrCopy(Rewriting.changeCase(viewOf(s), false), Go.make(Go.BYTE, 0), s);
    }

    /** A copy of {@code s} with each rune in title case. */
    @CheckReturnValue
    public static ByteSlice toTitle(GoSlice<Byte> s) {
        return map(Unicode::toTitle, s);
    }

    /** A copy of {@code s} with the first letter of each word in title case. Go deprecates it. */
    @CheckReturnValue
    public static ByteSlice title(GoSlice<Byte> s) {
        return Rewriting.title(viewOf(s)).toSlice();
    }

    /** A copy of {@code s} with {@code replacement} for each run of invalid bytes. */
    @CheckReturnValue
    public static ByteSlice toValidUTF8(GoSlice<Byte> s, GoSlice<Byte> replacement) {
        return Rewriting.toValidUtf8(viewOf(s), viewOf(replacement)).toSlice();
    }

    /** A copy of {@code s}, which may have spare capacity; nil for nil. */
    @CheckReturnValue
    public static ByteSlice clone(GoSlice<Byte> s) {
        return Slices.clone(ByteSlice.of(s));
    }

    /** A new slice of the runes of {@code s}, with no spare capacity. */
    public static IntSlice runes(GoSlice<Byte> s) {
        int[] runes = viewOf(s).toRuneArray();
        return Conversions.toRunes(runes, runes.length);
    }

    /** A buffer that starts with the contents of {@code buf} and takes over its array, spare capacity included. */
    public static Buffer newBuffer(GoSlice<Byte> buf) {
        return new Buffer(new Appender(buf));
    }

    /** A buffer that starts with a copy of {@code s}. */
    public static Buffer newBufferString(CharSequence s) {
        GoString text = GoString.of(s);
        Appender copy = new Appender(0);
        copy.put(text);
        return new Buffer(copy);
    }

    /** A reader of {@code b}, which sees later changes to its elements. */
    public static Reader newReader(GoSlice<Byte> b) {
        Reader reader = new Reader();
        reader.reset(b);
        return reader;
    }

    private static LazyPieces<ByteSlice> lazily(GoSlice<Byte> s) {
        ByteSlice bytes = ByteSlice.of(s).header();
        return new LazyPieces<>(Go.sliceType(Go.BYTE), viewOf(bytes), (start, end) -> bytes.view(start, end, end));
    }

    /** An unchanged result is a copy made by appending to {@code empty}, so its capacity is rounded up. */
    private static ByteSlice changedOrCopy(@Nullable Appender changed, ByteSlice empty, GoSlice<Byte> original) {
        return changed == null ? empty.appendAll(original) : changed.toSlice();
    }

    private static GoSlice<ByteSlice> splitKeeping(ByteSlice s, GoString sep, boolean keep, long n) {
        if (n == 0) {
            return Go.nil(Go.sliceType(Go.BYTE));
        }
        Pieces pieces = Pieces.around(viewOf(s), sep, keep ? sep.len : 0, n);
        if (sep.len > 0) {
            return views(s, pieces, n < 0 ? pieces.count() : Math.min(n, s.len() + 1L), true);
        }
        // There is room for a piece per byte, and only a piece in the very last place is left open.
        long capacity = n < 0 ? s.len() : Math.min(n, s.len());
        return views(s, pieces, capacity, pieces.count() == capacity);
    }

    private static GoSlice<ByteSlice> views(ByteSlice s, Pieces pieces, long capacity, boolean lastIsOpen) {
        GoSlice<ByteSlice> views = Go.make(Go.sliceType(Go.BYTE), pieces.count(), capacity);
        for (int i = 0; i < pieces.count(); i++) {
            int limit = lastIsOpen && i == pieces.count() - 1 ? s.cap() : pieces.end(i);
            views.set(i, s.view(pieces.start(i), pieces.end(i), limit));
        }
        return views;
    }

    /** Go's {@code bytes.Reader}. */
    @GoName("bytes.Reader")
    public static final class Reader extends MemoryReader {
        /** A reader of nothing. */
        public Reader() {}

        /** Starts again, at the beginning of {@code b}, which it shares. */
        public void reset(GoSlice<Byte> b) {
            restart(ByteSlice.of(b));
        }
    }

    /**
     * Go's {@code bytes.Buffer}: a queue of bytes, with Go's capacities. Writes cannot fail. It is an
     * {@code OutputStream} too, which need not be closed.
     */
    @GoName("bytes.Buffer")
    public static final class Buffer extends TextStream
            implements Io.ReadWriter,
                    Io.ByteScanner,
                    Io.RuneScanner,
                    Io.StringWriter,
                    Io.ByteWriter,
                    Io.WriterTo,
                    Io.ReaderFrom,
                    Fmt.Stringer {
        private final ByteQueue queue;

        /** Gives it Go's size, on which the capacities of slices of structs depend. */
        @GoName("_")
        private long padding;

        /** An empty buffer. */
        public Buffer() {
            this(new Appender());
        }

        private Buffer(Appender contents) {
            queue = new ByteQueue(contents);
        }

        /** The results of {@link #readBytes}. */
        public record BytesRead(ByteSlice line, @Nullable GoError err) {}

        /** The results of {@link #readString}. */
        public record StringRead(GoString line, @Nullable GoError err) {}

        /** The results of {@link #peek}. */
        public record Peeked(ByteSlice value, @Nullable GoError err) {}

        @Override
        public Transfer writeString(GoString s) {
            queue.roomFor(s.len).put(s);
            return new Transfer(s.len, null);
        }

        @Override
        public @Nullable GoError writeByte(int c) {
            queue.roomFor(1).put(c);
            return null;
        }

        /** Appends {@code r} as UTF-8. */
        public Transfer writeRune(int r) {
            queue.roomFor(Runes.encodedSize(r) == 1 ? 1 : Utf8.UTF_MAX).putRune(r);
            return new Transfer(Runes.encodedSize(r), null);
        }

        @Override
        public LongResult readFrom(Io.Reader r) {
            return queue.fillFrom(r);
        }

        /** Appends everything left in a stream, and returns how much that was. */
        public Transfer readFrom(InputStream in) {
            return narrow(readFrom(Io.reader(in)));
        }

        @Override
        public LongResult writeTo(Io.Writer w) {
            return queue.drainTo(w);
        }

        /** The same, for a writer that is a stream too. */
        public LongResult writeTo(WriterStream w) {
            return queue.drainTo(w);
        }

        /** Moves the unread bytes to a stream, and returns how many they were. */
        public Transfer writeTo(OutputStream out) {
            return narrow(writeTo(Io.writer(out)));
        }

        /** A view of the unread bytes, with the spare capacity. Later writes and resets can overwrite it. */
        public ByteSlice bytes() {
            return queue.unread();
        }

        /** An empty view of the spare capacity, to append to and then hand to {@code write}. */
        public ByteSlice availableBuffer() {
            return bytes().from(len());
        }

        /** A copy of the unread bytes. */
        @Override
        public GoString string() {
            return Go.string(bytes());
        }

        /** The unread bytes, decoded. */
        @Override
        public String toString() {
            return viewOf(bytes()).toString();
        }

        /** The number of unread bytes. */
        public int len() {
            return queue.len();
        }

        /** The size of the array, with the part that has been read. */
        public int cap() {
            return queue.cap();
        }

        /** The spare capacity. */
        public int available() {
            return availableBuffer().cap();
        }

        /** Makes room for {@code n} more bytes. Panics if {@code n} is negative. */
        public void grow(long n) {
            if (n < 0) {
                throw Go.panic(Go.string("bytes.Buffer.Grow: negative count"));
            }
            if (n > Platform.MAX_INT - len() || !Go.BYTE.fits(n)) {
                throw Go.panic(ERR_TOO_LARGE);
            }
            queue.grow(n);
        }

        /** Keeps the first {@code n} unread bytes, in the same array. Panics if there are not that many. */
        public void truncate(long n) {
            queue.truncate(n);
        }

        /** Empties the buffer but keeps its array, so that later writes overwrite earlier views. */
        public void reset() {
            queue.truncate(0);
        }

        /** Reads up to {@code n} bytes, as a view that later writes can overwrite. */
        public ByteSlice next(long n) {
            return queue.take(n);
        }

        /** A view of the next {@code n} bytes, which stay unread; with {@link Errors#EOF} if there are fewer. */
        public Peeked peek(long n) {
            return n > len() ? new Peeked(bytes(), Errors.EOF) : new Peeked(queue.ahead(n), null);
        }

        @Override
        public Transfer read(ByteSlice p) {
            if (queue.rewindIfEmpty()) {
                return new Transfer(0, p.len() == 0 ? null : Errors.EOF);
            }
            return new Transfer(Go.copy(p, next(p.len())), null);
        }

        /** Moves as many bytes as fit into {@code p}; {@link Errors#EOF} if there were none to move. */
        public Transfer read(GoSlice<Byte> p) {
            return read(ByteSlice.of(p));
        }

        @Override
        public Io.ByteRead readByte() {
            boolean empty = queue.rewindIfEmpty();
            return new Io.ByteRead(empty ? 0 : queue.takeByte(), empty ? Errors.EOF : null);
        }

        @Override
        public Io.RuneRead readRune() {
            boolean empty = queue.rewindIfEmpty();
            int decoded = empty ? 0 : queue.takeRune();
            return new Io.RuneRead(Runes.rune(decoded), empty ? 0 : Runes.size(decoded), empty ? Errors.EOF : null);
        }

        /**
         * Reads a copy of the bytes up to and including {@code delim}; without one, the rest and {@link Errors#EOF}.
         */
        public BytesRead readBytes(int delim) {
            ByteSlice line = queue.takeThrough(delim);
            return new BytesRead(Go.nil(Go.BYTE).appendAll(line), errorUnlessEnded(line, delim));
        }

        /** As {@link #readBytes}, as a string. */
        public StringRead readString(int delim) {
            ByteSlice line = queue.takeThrough(delim);
            return new StringRead(Go.string(line), errorUnlessEnded(line, delim));
        }

        /** Puts back the last byte read, or returns an error if the last call was not a read. */
        @Override
        public @Nullable GoError unreadByte() {
            return queue.putBackByte()
                    ? null
                    : Errors.newError("bytes.Buffer: UnreadByte: previous operation was not a successful read");
        }

        /** Puts back the last rune read, or returns an error if the last call was not {@link #readRune}. */
        @Override
        public @Nullable GoError unreadRune() {
            return queue.putBackRune()
                    ? null
                    : Errors.newError("bytes.Buffer: UnreadRune: previous operation was not a successful ReadRune");
        }

        private static Transfer narrow(LongResult moved) {
            return new Transfer((int) moved.value(), moved.err());
        }

        private static @Nullable GoError errorUnlessEnded(ByteSlice line, int delim) {
            return line.len() > 0 && line.at(line.len() - 1) == (delim & 0xFF) ? null : Errors.EOF;
        }
    }
}
