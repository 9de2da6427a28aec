package dev.goslice;

import dev.goslice.internal.Raw;
import dev.goslice.internal.text.Runes;
import dev.goslice.io.Io;
import dev.goslice.io.MemoryReader;
import dev.goslice.io.TextStream;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Go's {@code strings} package. Wherever Go takes a string, a {@link GoString} or a Java {@code String} will do.
 * Positions are byte offsets into the UTF-8, and an invalid byte reads as one U+FFFD.
 */
public final class Strings {
    private Strings() {}

    /** The results of {@link #cut}. */
    public record Cut(GoString before, GoString after, boolean found) {}

    /** The results of {@link #cutPrefix}. */
    public record After(GoString after, boolean found) {}

    /** The results of {@link #cutSuffix}. */
    public record Before(GoString before, boolean found) {}

    /** -1, 0 or 1 as {@code a} sorts before, with or after {@code b}, byte by byte. */
    public static int compare(CharSequence a, CharSequence b) {
        return Integer.signum(GoString.of(a).compareTo(GoString.of(b)));
    }

    /** Whether {@code a} and {@code b} are equal under simple Unicode case folding. */
    public static boolean equalFold(CharSequence a, CharSequence b) {
        return RuneSearch.equalFold(GoString.of(a), GoString.of(b));
    }

    /** Whether {@code part} is in {@code s}. */
    public static boolean contains(CharSequence s, CharSequence part) {
        return index(s, part) >= 0;
    }

    /** Whether any rune of {@code chars} is in {@code s}. */
    public static boolean containsAny(CharSequence s, CharSequence chars) {
        return indexAny(s, chars) >= 0;
    }

    /** Whether the rune {@code r} is in {@code s}. */
    public static boolean containsRune(CharSequence s, int r) {
        return indexRune(s, r) >= 0;
    }

    /** Whether any rune of {@code s} passes {@code test}. */
    public static boolean containsFunc(CharSequence s, IntPredicate test) {
        return indexFunc(s, test) >= 0;
    }

    /** How often {@code part} is in {@code s} without overlap; if it is empty, one more than the number of runes. */
    public static int count(CharSequence s, CharSequence part) {
        return Search.count(GoString.of(s), GoString.of(part));
    }

    /** Whether {@code s} begins with {@code prefix}. */
    public static boolean hasPrefix(CharSequence s, CharSequence prefix) {
        return GoString.of(s).startsWith(GoString.of(prefix));
    }

    /** Whether {@code s} ends with {@code suffix}. */
    public static boolean hasSuffix(CharSequence s, CharSequence suffix) {
        return GoString.of(s).endsWith(GoString.of(suffix));
    }

    /** The byte offset of the first {@code part} in {@code s}, or -1. */
    public static int index(CharSequence s, CharSequence part) {
        return Search.index(GoString.of(s), 0, GoString.of(part));
    }

    /** The byte offset of the first rune of {@code s} that is in {@code chars}, or -1. */
    public static int indexAny(CharSequence s, CharSequence chars) {
        return indexFunc(s, new RuneSet(chars));
    }

    /** The offset of the first byte {@code c} in {@code s}, or -1. */
    public static int indexByte(CharSequence s, int c) {
        return Search.indexByte(GoString.of(s), 0, c);
    }

    /** The byte offset of the first rune that passes {@code test}, or -1. */
    public static int indexFunc(CharSequence s, IntPredicate test) {
        return RuneSearch.indexWhere(GoString.of(s), test);
    }

    /** The byte offset of the first rune {@code r}, or -1. U+FFFD also finds an invalid byte. */
    public static int indexRune(CharSequence s, int r) {
        return Search.indexRune(GoString.of(s), r);
    }

    /** The byte offset of the last {@code part} in {@code s}, or -1. */
    public static int lastIndex(CharSequence s, CharSequence part) {
        return Search.lastIndex(GoString.of(s), GoString.of(part));
    }

    /** The byte offset of the last rune of {@code s} that is in {@code chars}, or -1. */
    public static int lastIndexAny(CharSequence s, CharSequence chars) {
        return lastIndexFunc(s, new RuneSet(chars));
    }

    /** The offset of the last byte {@code c} in {@code s}, or -1. */
    public static int lastIndexByte(CharSequence s, int c) {
        return Search.lastIndexByte(GoString.of(s), c);
    }

    /** The byte offset of the last rune that passes {@code test}, or -1. */
    public static int lastIndexFunc(CharSequence s, IntPredicate test) {
        return RuneSearch.lastIndexWhere(GoString.of(s), test);
    }

    /**
     * The text around the first {@code sep}, sharing the bytes of {@code s}; without one, {@code s} and the empty
     * string.
     */
    public static Cut cut(CharSequence s, CharSequence sep) {
        GoString text = GoString.of(s);
        GoString separator = GoString.of(sep);
        int at = index(text, separator);
        return at < 0
                ? new Cut(text, GoString.EMPTY, false)
                : new Cut(text.to(at), text.from(at + separator.len), true);
    }

    /** {@code s} without {@code prefix}, sharing its bytes, and whether the prefix was there. */
    public static After cutPrefix(CharSequence s, CharSequence prefix) {
        return new After(trimPrefix(s, prefix), hasPrefix(s, prefix));
    }

    /** {@code s} without {@code suffix}, sharing its bytes, and whether the suffix was there. */
    public static Before cutSuffix(CharSequence s, CharSequence suffix) {
        return new Before(trimSuffix(s, suffix), hasSuffix(s, suffix));
    }

    /**
     * The pieces between each {@code sep}, or the runes if it is empty, in a new slice. They share the bytes of
     * {@code s}.
     */
    public static GoSlice<GoString> split(CharSequence s, CharSequence sep) {
        return splitN(s, sep, -1);
    }

    /**
     * As {@link #split}, but at most {@code n} pieces, the last being the rest: nil for 0, and all if it is negative.
     */
    public static GoSlice<GoString> splitN(CharSequence s, CharSequence sep, long n) {
        return splitKeeping(GoString.of(s), GoString.of(sep), false, n);
    }

    /** As {@link #split}, but each piece keeps the separator that ends it. */
    public static GoSlice<GoString> splitAfter(CharSequence s, CharSequence sep) {
        return splitAfterN(s, sep, -1);
    }

    /** As {@link #splitN}, but each piece keeps the separator that ends it. */
    public static GoSlice<GoString> splitAfterN(CharSequence s, CharSequence sep, long n) {
        return splitKeeping(GoString.of(s), GoString.of(sep), true, n);
    }

    /** The runs of {@code s} between white space, in a new slice. They share the bytes of {@code s}. */
    public static GoSlice<GoString> fields(CharSequence s) {
        return fieldsFunc(s, RuneSearch.SPACE);
    }

    /**
     * The runs of {@code s} between runes that pass {@code isGap}, in a new slice. They share the bytes of {@code s}.
     */
    public static GoSlice<GoString> fieldsFunc(CharSequence s, IntPredicate isGap) {
        GoString text = GoString.of(s);
        Pieces pieces = Pieces.between(text, isGap);
        return views(text, pieces, pieces.count());
    }

    /** The lines of {@code s}, each with its newline, as strings that share its bytes. */
    public static Seq<GoString> lines(CharSequence s) {
        return lazily(s).lines();
    }

    /** The pieces of {@link #split}, found one by one, as strings that share its bytes. */
    public static Seq<GoString> splitSeq(CharSequence s, CharSequence sep) {
        return lazily(s).around(GoString.of(sep), false);
    }

    /** The pieces of {@link #splitAfter}, found one by one, as strings that share its bytes. */
    public static Seq<GoString> splitAfterSeq(CharSequence s, CharSequence sep) {
        return lazily(s).around(GoString.of(sep), true);
    }

    /** The pieces of {@link #fields}, found one by one. */
    public static Seq<GoString> fieldsSeq(CharSequence s) {
        return fieldsFuncSeq(s, RuneSearch.SPACE);
    }

    /** The pieces of {@link #fieldsFunc}, found one by one. */
    public static Seq<GoString> fieldsFuncSeq(CharSequence s, IntPredicate isGap) {
        return lazily(s).between(isGap);
    }

    /** A new string of the {@code parts} with {@code sep} between them. */
    @CheckReturnValue
    public static GoString join(GoSlice<? extends CharSequence> parts, CharSequence sep) {
        GoString[] texts = new GoString[parts.len()];
        for (int i = 0; i < texts.length; i++) {
            texts[i] = GoString.of(parts.get(i));
        }
        return Rewriting.join(texts, GoString.of(sep)).toGoString();
    }

    /** {@code s} without the runes of {@code cutset} at either end, sharing its bytes. */
    @CheckReturnValue
    public static GoString trim(CharSequence s, CharSequence cutset) {
        GoString text = GoString.of(s);
        GoString cut = GoString.of(cutset);
        return RuneSearch.endsOutside(text, cut) ? text : trimFunc(text, new RuneSet(cut));
    }

    /** {@code s} without the runes of {@code cutset} at its start, sharing its bytes. */
    @CheckReturnValue
    public static GoString trimLeft(CharSequence s, CharSequence cutset) {
        return trimLeftFunc(s, new RuneSet(cutset));
    }

    /** {@code s} without the runes of {@code cutset} at its end, sharing its bytes. */
    @CheckReturnValue
    public static GoString trimRight(CharSequence s, CharSequence cutset) {
        return trimRightFunc(s, new RuneSet(cutset));
    }

    /** {@code s} without the runes that pass {@code test} at either end, sharing its bytes. */
    @CheckReturnValue
    public static GoString trimFunc(CharSequence s, IntPredicate test) {
        GoString text = GoString.of(s);
        int start = RuneSearch.trimmedStart(text, test);
        return text.view(start, RuneSearch.trimmedEnd(text, start, test));
    }

    /** {@code s} without the runes that pass {@code test} at its start, sharing its bytes. */
    @CheckReturnValue
    public static GoString trimLeftFunc(CharSequence s, IntPredicate test) {
        GoString text = GoString.of(s);
        return text.view(RuneSearch.trimmedStart(text, test), text.len);
    }

    /** {@code s} without the runes that pass {@code test} at its end, sharing its bytes. */
    @CheckReturnValue
    public static GoString trimRightFunc(CharSequence s, IntPredicate test) {
        GoString text = GoString.of(s);
        return text.view(0, RuneSearch.trimmedEnd(text, 0, test));
    }

    /** {@code s} without white space at either end, sharing its bytes. */
    @CheckReturnValue
    public static GoString trimSpace(CharSequence s) {
        GoString text = GoString.of(s);
        return RuneSearch.endsVisibly(text) ? text : trimFunc(text, RuneSearch.SPACE);
    }

    /** {@code s} without {@code prefix}, if it has it, sharing its bytes. */
    @CheckReturnValue
    public static GoString trimPrefix(CharSequence s, CharSequence prefix) {
        GoString text = GoString.of(s);
        GoString start = GoString.of(prefix);
        return text.startsWith(start) ? text.from(start.len) : text;
    }

    /** {@code s} without {@code suffix}, if it has it, sharing its bytes. */
    @CheckReturnValue
    public static GoString trimSuffix(CharSequence s, CharSequence suffix) {
        GoString text = GoString.of(s);
        GoString end = GoString.of(suffix);
        return text.endsWith(end) ? text.to(text.len - end.len) : text;
    }

    /**
     * {@code s} with the first {@code n} of {@code old} replaced, or all if {@code n} is negative; {@code s} itself if
     * there are none. An empty {@code old} matches around every rune.
     */
    @CheckReturnValue
    public static GoString replace(CharSequence s, CharSequence old, CharSequence replacement, long n) {
        GoString text = GoString.of(s);
        return changedOr(text, Rewriting.replace(text, GoString.of(old), GoString.of(replacement), n));
    }

    /** {@code s} with every {@code old} replaced; {@code s} itself if there are none. */
    @CheckReturnValue
    public static GoString replaceAll(CharSequence s, CharSequence old, CharSequence replacement) {
        return replace(s, old, replacement, -1);
    }

    /** A new string of {@code count} copies of {@code s}. Panics if {@code count} is negative. */
    @CheckReturnValue
    public static GoString repeat(CharSequence s, long count) {
        return Rewriting.repeat("strings", GoString.of(s), count).toGoString();
    }

    /** A new string of each rune after {@code mapping}, which drops a rune by returning a negative number. */
    @CheckReturnValue
    public static GoString map(IntUnaryOperator mapping, CharSequence s) {
        return Rewriting.map(mapping, GoString.of(s)).toGoString();
    }

    /** {@code s} with each rune in upper case; {@code s} itself if it is ASCII and nothing changes. */
    @CheckReturnValue
    public static GoString toUpper(CharSequence s) {
        GoString text = GoString.of(s);
        return changedOr(text, Rewriting.changeCase(text, true));
    }

    /** {@code s} with each rune in lower case; {@code s} itself if it is ASCII and nothing changes. */
    @CheckReturnValue
    public static GoString toLower(CharSequence s) {
        GoString text = GoString.of(s);
        return changedOr(text, Rewriting.changeCase(text, false));
    }

    /** A new string with each rune in title case. */
    @CheckReturnValue
    public static GoString toTitle(CharSequence s) {
        return map(Unicode::toTitle, s);
    }

    /** A new string with the first letter of each word in title case. Go deprecates it, as it ignores punctuation. */
    @CheckReturnValue
    public static GoString title(CharSequence s) {
        return Rewriting.title(GoString.of(s)).toGoString();
    }

    /** A new string with {@code replacement} for each run of invalid bytes. */
    @CheckReturnValue
    public static GoString toValidUTF8(CharSequence s, CharSequence replacement) {
        return Rewriting.toValidUtf8(GoString.of(s), GoString.of(replacement)).toGoString();
    }

    /** A copy that shares nothing with {@code s}, so that it keeps no larger string alive. */
    @CheckReturnValue
    public static GoString clone(CharSequence s) {
        return GoString.of(s).copy();
    }

    /** A reader of the bytes of {@code s}. */
    public static Reader newReader(CharSequence s) {
        Reader reader = new Reader();
        reader.reset(s);
        return reader;
    }

    /** A replacer of each old string by the new one after it. Panics if one is left over. */
    public static Replacer newReplacer(CharSequence... oldnew) {
        if (oldnew.length % 2 != 0) {
            throw Go.panic(Go.string("strings.NewReplacer: odd argument count"));
        }
        Replacer replacer = new Replacer();
        replacer.pairs = new Substitutions(oldnew);
        return replacer;
    }

    private static LazyPieces<GoString> lazily(CharSequence s) {
        GoString text = GoString.of(s);
        return new LazyPieces<>(Go.GO_STRING, text, text::view);
    }

    private static GoString changedOr(GoString original, @Nullable Appender changed) {
        return changed == null ? original : changed.toGoString();
    }

    private static GoSlice<GoString> splitKeeping(GoString s, GoString sep, boolean keep, long n) {
        if (n == 0) {
            return Go.nil(Go.GO_STRING);
        }
        Pieces pieces = Pieces.around(s, sep, keep ? sep.len : 0, n);
        return views(s, pieces, n < 0 || sep.len == 0 ? pieces.count() : Math.min(n, s.len + 1L));
    }

    private static GoSlice<GoString> views(GoString s, Pieces pieces, long capacity) {
        GoSlice<GoString> views = Go.make(Go.GO_STRING, pieces.count(), capacity);
        for (int i = 0; i < pieces.count(); i++) {
            views.set(i, s.view(pieces.start(i), pieces.end(i)));
        }
        return views;
    }

    /** Go's {@code strings.Reader}. */
    @GoName("strings.Reader")
    public static final class Reader extends MemoryReader {
        /** A reader of the empty string. */
        public Reader() {}

        /** Starts again, at the beginning of {@code s}. */
        public void reset(CharSequence s) {
            restart(Raw.ACCESS.alias(GoString.of(s)));
        }
    }

    /** Go's {@code strings.Replacer}. Threads may share one. */
    @GoName("strings.Replacer")
    public static final class Replacer {
        @Pointer
        private Substitutions pairs = Substitutions.NONE;

        /** A replacer of nothing. */
        public Replacer() {}

        /** {@code s} with matches replaced from left to right. Of those that start together, the earliest pair wins. */
        @CheckReturnValue
        public GoString replace(CharSequence s) {
            GoString text = GoString.of(s);
            return changedOr(text, pairs.apply(text));
        }

        /** Writes the result of {@link #replace}, all at once. */
        public Transfer writeString(Io.Writer w, CharSequence s) {
            return Io.writeString(w, replace(s));
        }
    }

    /**
     * Go's {@code strings.Builder}, with its capacities. Writes cannot fail. It is an {@code OutputStream} too, which
     * need not be closed.
     */
    @GoName("strings.Builder")
    public static final class Builder extends TextStream implements Io.StringWriter, Io.ByteWriter, Fmt.Stringer {
        /** The builder that first wrote to the array. A copy that wrote there too would change finished strings. */
        @Pointer
        private @Nullable Builder owner;

        private Appender text = new Appender();

        /** An empty builder. */
        public Builder() {}

        @Override
        public Transfer writeString(GoString s) {
            owned().putOverrunning(s); // no one can see a builder's spare capacity
            return new Transfer(s.len, null);
        }

        @Override
        public @Nullable GoError writeByte(int c) {
            owned().put(c);
            return null;
        }

        /** Appends {@code r} as UTF-8. */
        public Transfer writeRune(int r) {
            owned().putRune(r);
            return new Transfer(Runes.encodedSize(r), null);
        }

        /** The number of bytes written. */
        public int len() {
            return text.len();
        }

        /** The number of bytes that fit in the present array. */
        public int cap() {
            return text.cap();
        }

        /** Makes room for {@code n} more bytes. Panics if {@code n} is negative. */
        public void grow(long n) {
            owned();
            if (n < 0) {
                throw Go.panic(Go.string("strings.Builder.Grow: negative count"));
            }
            if (text.spare() < n) {
                text.moveToRounded(0, 2L * text.cap() + Math.min(n, Long.MAX_VALUE / 2));
            }
        }

        /** Empties the builder and lets go of its array. */
        public void reset() {
            owner = null;
            text = new Appender();
        }

        /** What has been written. It shares the builder's array without a copy, and later writes do not change it. */
        @Override
        public GoString string() {
            return text.view();
        }

        /** What has been written, decoded. */
        @Override
        public String toString() {
            return string().toString();
        }

        private Appender owned() {
            if (owner != this) {
                if (owner != null) {
                    throw Go.panic(Go.string("strings: illegal use of non-zero Builder copied by value"));
                }
                owner = this;
            }
            return text;
        }
    }
}
