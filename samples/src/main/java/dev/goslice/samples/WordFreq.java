package dev.goslice.samples;

import static dev.goslice.Go.*;
import static java.lang.Math.min;

import dev.goslice.*;
import java.io.IOException;

/**
 * Reports on the words of standard input: the commonest words and pairs, their lengths, and anagrams. Ported from
 * go/wordfreq.
 */
public final class WordFreq {
    private static final long SHOWN = 10;
    private static final long BAR_WIDTH = 40;
    private static final long LONG_WORD = 12;

    private static final GoSlice<GoString> STOP_WORDS = Strings.fields("a an and in is it of the to");

    private WordFreq() {}

    private record Pair(GoString first, GoString second) {}

    private record Entry(GoString text, long count) {}

    /** Splits text at everything but letters and digits, and lowers the case. */
    private static GoSlice<GoString> words(GoString text) {
        GoSlice<GoString> found = nil(GO_STRING);
        long start = -1;
        for (var each : text.range()) {
            boolean inWord = Unicode.isLetter(each.value()) || Unicode.isDigit(each.value());
            if (inWord && start < 0) {
                start = each.index();
            } else if (!inWord && start >= 0) {
                found = append(found, Strings.toLower(text.slice(start, each.index())));
                start = -1;
            }
        }
        if (start >= 0) {
            found = append(found, Strings.toLower(text.from(start)));
        }
        return found;
    }

    private static GoSlice<GoString> withoutStopWords(GoSlice<GoString> all) {
        GoMap<GoString, Boolean> stop = makeMap(GO_STRING, BOOL);
        for (GoString word : STOP_WORDS) {
            stop.set(word, true);
        }
        return Slices.deleteFunc(all, word -> stop.get(word));
    }

    private static StructSlice<Entry> countWords(GoSlice<GoString> all) {
        GoMap<GoString, Long> counts = makeMap(GO_STRING, INT);
        for (GoString word : all) {
            counts.add(word, 1);
        }
        StructSlice<Entry> entries = make(struct(Entry.class), 0, len(counts));
        for (var each : counts) {
            entries = append(entries, new Entry(each.getKey(), each.getValue()));
        }
        return entries;
    }

    private static StructSlice<Entry> countPairs(GoSlice<GoString> all) {
        GoMap<Pair, Long> counts = makeMap(struct(Pair.class), INT);
        for (int i = 1; i < len(all); i++) {
            counts.add(new Pair(all.get(i - 1), all.get(i)), 1);
        }
        StructSlice<Entry> entries = nil(struct(Entry.class));
        for (var each : counts) {
            Pair p = each.getKey();
            if (each.getValue() > 1) {
                entries = append(entries, new Entry(p.first.concat(" ", p.second), each.getValue()));
            }
        }
        return entries;
    }

    /** Lists the groups of words that have the same letters. */
    private static StructSlice<Entry> anagrams(StructSlice<Entry> distinct) {
        GoMap<GoString, GoSlice<GoString>> groups = makeMap(GO_STRING, sliceType(GO_STRING));
        for (Entry e : distinct) {
            IntSlice letters = toRunes(e.text);
            Slices.sort(letters);
            GoString key = string(letters);
            groups.set(key, append(groups.get(key), e.text));
        }
        StructSlice<Entry> entries = nil(struct(Entry.class));
        for (var each : groups) {
            GoSlice<GoString> group = each.getValue();
            if (len(group) > 1) {
                Slices.sort(group);
                entries = append(entries, new Entry(Strings.join(group, "/"), len(group)));
            }
        }
        return entries;
    }

    private static void printTop(Bytes.Buffer out, String title, StructSlice<Entry> entries) {
        Slices.sortFunc(entries, (a, b) -> {
            if (a.count != b.count) {
                return Long.compare(b.count, a.count);
            }
            return Strings.compare(a.text, b.text);
        });
        Fmt.fprintf(out, "\n%s\n", Strings.toUpper(title));
        for (int i = 0; i < min(SHOWN, len(entries)); i++) {
            Entry e = entries.get(i);
            Fmt.fprintf(out, "%2d. %-28.28s %6d\n", i + 1, e.text, e.count);
        }
    }

    private static void printLengths(Bytes.Buffer out, StructSlice<Entry> distinct, long total) {
        LongSlice counts = make(INT, LONG_WORD + 1);
        for (Entry e : distinct) {
            long length = min(Utf8.runeCountInString(e.text), LONG_WORD);
            counts.set(length, counts.at(length) + e.count);
        }
        long most = Slices.max(counts);
        out.writeString("\nLENGTHS\n");
        for (int length = 0; length < len(counts); length++) {
            long count = counts.at(length);
            if (count > 0) {
                GoString bar = Strings.repeat("█", count * BAR_WIDTH / most);
                Fmt.fprintf(out, "%2d %-*s %5.1f%%\n", length, BAR_WIDTH, bar, 100 * (double) count / total);
            }
        }
    }

    public static GoError run(ByteSlice input, Bytes.Buffer out) {
        GoString text = string(input);
        GoSlice<GoString> all = words(text);
        Fmt.fprintf(
                out,
                "%d bytes, %d runes, %d words, valid UTF-8: %t\n",
                len(text),
                Utf8.runeCountInString(text),
                len(all),
                Utf8.validString(text));
        all = withoutStopWords(all);
        StructSlice<Entry> distinct = countWords(all);
        Fmt.fprintln(out, len(all), "without stop words,", len(distinct), "distinct");
        printTop(out, "words", distinct);
        printTop(out, "pairs", countPairs(all));
        printTop(out, "anagrams", anagrams(distinct));
        printLengths(out, distinct, len(all));
        return null;
    }

    public static void main(String[] args) throws IOException {
        ByteSlice input = wrap(System.in.readAllBytes());
        Bytes.Buffer out = new Bytes.Buffer();
        GoError err = run(input, out);
        out.writeTo(System.out);
        if (err != null) {
            Fmt.fprintln(System.err, err);
            System.exit(1);
        }
    }
}
