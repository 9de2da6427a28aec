package dev.goslice.samples;

import static dev.goslice.Go.*;
import static java.lang.Math.max;
import static java.lang.Math.min;

import dev.goslice.*;
import java.io.IOException;

/**
 * Prints a unified diff of two texts, which a line of seven equals signs parts on standard input. It finds a shortest
 * edit script by Myers's greedy algorithm. Ported from go/linediff.
 */
public final class LineDiff {
    private static final long CONTEXT_LINES = 3;

    private LineDiff() {}

    /** Keeps (' '), deletes ('-') or inserts ('+') one line, with both texts read up to before and after. */
    private record Edit(char op, long before, long after) {}

    /** A range of the edit script. */
    private static final class Hunk {
        long start;
        long end;

        Hunk(long start, long end) {
            this.start = start;
            this.end = end;
        }
    }

    private static GoSlice<GoString> splitLines(GoString text) {
        if (text.isEmpty()) {
            return nil(GO_STRING);
        }
        return Strings.split(Strings.trimSuffix(text, "\n"), "\n");
    }

    /** Gives equal lines equal numbers, which are quicker to compare. Trailing blanks do not count. */
    private static LongSlice number(GoSlice<GoString> lines, GoMap<GoString, Long> seen) {
        LongSlice numbers = make(INT, 0, len(lines));
        for (GoString line : lines) {
            line = Strings.trimRight(line, " \t\r");
            Lookup<Long> known = seen.lookup(line);
            long n = known.value();
            if (!known.ok()) {
                n = len(seen);
                seen.set(line, n);
            }
            numbers = append(numbers, n);
        }
        return numbers;
    }

    /** Whether the best way onto the i-th diagonal is from above, given how far the last round got. */
    private static boolean inserts(LongSlice last, long i) {
        return i == 0 || i < len(last) && last.at(i - 1) < last.at(i);
    }

    /** For each number of edits d, how far into a they lead on the diagonals -d, -d+2, ..., d. */
    private static GoSlice<LongSlice> search(LongSlice a, LongSlice b) {
        GoSlice<LongSlice> rounds = nil(sliceType(INT));
        LongSlice last = ints(0);
        for (long d = 0; ; d++) {
            LongSlice reach = make(INT, d + 1);
            for (int i = 0; i < len(reach); i++) {
                long x;
                if (inserts(last, i)) {
                    x = last.at(i);
                } else {
                    x = last.at(i - 1) + 1;
                }
                long y = x - (2L * i - d);
                while (x < len(a) && y < len(b) && a.at(x) == b.at(y)) {
                    x++;
                    y++;
                }
                reach.set(i, x);
                if (x >= len(a) && y >= len(b)) {
                    return append(rounds, reach);
                }
            }
            rounds = append(rounds, reach);
            last = reach;
        }
    }

    /** Walks back through the rounds of the search. */
    private static StructSlice<Edit> script(LongSlice a, LongSlice b) {
        GoSlice<LongSlice> rounds = search(a, b);
        StructSlice<Edit> edits = nil(struct(Edit.class));
        long x = len(a);
        long y = len(b);
        for (long d = len(rounds) - 1; d > 0; d--) {
            LongSlice last = rounds.get(d - 1);
            long i = (x - y + d) / 2;
            boolean inserted = inserts(last, i);
            long landed;
            if (inserted) {
                landed = last.at(i);
            } else {
                landed = last.at(i - 1) + 1;
            }
            while (x > landed) {
                x--;
                y--;
                edits = append(edits, new Edit(' ', x, y));
            }
            if (inserted) {
                y--;
                edits = append(edits, new Edit('+', x, y));
            } else {
                x--;
                edits = append(edits, new Edit('-', x, y));
            }
        }
        while (x > 0) {
            x--;
            edits = append(edits, new Edit(' ', x, x));
        }
        Slices.reverse(edits);
        return edits;
    }

    /** Gathers changes whose context lines touch. */
    private static StructSlice<Hunk> group(StructSlice<Edit> edits) {
        StructSlice<Hunk> hunks = nil(struct(Hunk.class));
        for (int i = 0; i < len(edits); i++) {
            if (edits.get(i).op == ' ') {
                continue;
            }
            long start = max(i - CONTEXT_LINES, 0);
            long end = min(i + 1 + CONTEXT_LINES, len(edits));
            long n = len(hunks);
            if (n > 0 && hunks.ref(n - 1).end >= start) {
                hunks.ref(n - 1).end = end;
            } else {
                hunks = append(hunks, new Hunk(start, end));
            }
        }
        return hunks;
    }

    private static long count(StructSlice<Edit> edits, char op) {
        long n = 0;
        for (Edit e : edits) {
            if (e.op == op) {
                n++;
            }
        }
        return n;
    }

    private static void printHunk(
            Bytes.Buffer out, StructSlice<Edit> edits, GoSlice<GoString> before, GoSlice<GoString> after) {
        Edit first = edits.get(0);
        Fmt.fprintf(
                out,
                "@@ -%d,%d +%d,%d @@\n",
                first.before + 1,
                len(edits) - count(edits, '+'),
                first.after + 1,
                len(edits) - count(edits, '-'));
        for (Edit e : edits) {
            out.writeByte(e.op);
            if (e.op == '+') {
                out.writeString(after.get(e.after));
            } else {
                out.writeString(before.get(e.before));
            }
            out.writeByte('\n');
        }
    }

    public static GoError run(ByteSlice input, Bytes.Buffer out) {
        var texts = Strings.cut(string(input), "=======\n");
        if (!texts.found()) {
            return Errors.newError("no ======= line parts the two texts");
        }
        GoSlice<GoString> before = splitLines(texts.before());
        GoSlice<GoString> after = splitLines(texts.after());
        GoMap<GoString, Long> seen = makeMap(GO_STRING, INT);
        StructSlice<Edit> edits = script(number(before, seen), number(after, seen));
        StructSlice<Hunk> hunks = group(edits);
        for (Hunk h : hunks) {
            printHunk(out, edits.slice(h.start, h.end), before, after);
        }
        Fmt.fprintf(out, "%d hunks, %d insertions, %d deletions\n", len(hunks), count(edits, '+'), count(edits, '-'));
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
