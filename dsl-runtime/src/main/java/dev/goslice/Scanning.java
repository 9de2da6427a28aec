package dev.goslice;

import static dev.goslice.ScanInput.END;

import dev.goslice.ScanInput.Failure;
import dev.goslice.ScanInput.Newline;
import dev.goslice.io.Io;
import org.jspecify.annotations.Nullable;

/** One call of a scanning function: matches what stands between the values, and counts the values stored. */
final class Scanning {
    private static final int LARGEST_WIDTH = 1_000_000;

    private final ScanInput in;
    private final @Nullable Object[] operands;
    private int stored;

    /** What is left of the format. */
    private GoString format = GoString.EMPTY;

    private Scanning(Io.Reader reader, Newline newline, @Nullable Object[] operands) {
        this.in = new ScanInput(reader, newline);
        this.operands = operands;
    }

    static Transfer words(Io.Reader reader, @Nullable Object[] operands) {
        Scanning scan = new Scanning(reader, Newline.SPACE, operands);
        return scan.outcome(scan::values);
    }

    static Transfer line(Io.Reader reader, @Nullable Object[] operands) {
        Scanning scan = new Scanning(reader, Newline.END_OF_INPUT, operands);
        return scan.outcome(() -> {
            scan.values();
            scan.endOfLine("expected newline");
        });
    }

    static Transfer formatted(Io.Reader reader, CharSequence format, @Nullable Object[] operands) {
        Scanning scan = new Scanning(reader, Newline.PART_OF_FORMAT, operands);
        scan.format = GoString.of(format);
        return scan.outcome(scan::followFormat);
    }

    private Transfer outcome(Runnable steps) {
        try {
            steps.run();
            return new Transfer(stored, null);
        } catch (Failure failure) {
            return new Transfer(stored, failure.err);
        }
    }

    private void values() {
        while (stored < operands.length) {
            value('v');
        }
    }

    private void value(int verb) {
        new ValueScanner(in, verb).scanInto(operands[stored]);
        stored++;
    }

    private void followFormat() {
        GoString sinceDirective = format;
        while (!format.isEmpty()) {
            if (Unicode.isSpace(Utf8.decodeRuneInString(format).r())) {
                spaces();
                continue;
            }
            int r = nextInFormat();
            if (r == '%' && format.isEmpty()) {
                throw new Failure("missing verb: % at end of format string");
            }
            if (r != '%' || format.at(0) == '%') {
                if (literal(r == '%' ? nextInFormat() : r)) {
                    continue;
                }
                if (sinceDirective.at(0) != '%') {
                    throw new Failure("input does not match format");
                }
                // Text that begins with %% gets a second try as a directive, which lets spaces come first.
                format = sinceDirective.from(1);
            }
            directive();
            sinceDirective = format;
        }
        if (stored < operands.length) {
            throw new Failure("too many operands");
        }
    }

    private boolean literal(int r) {
        boolean matches = in.nextInToken() == r;
        if (!matches) {
            in.unreadRune();
        }
        return matches;
    }

    private void directive() {
        long width = ScanInput.UNLIMITED;
        // The last byte is the verb, even if it is a digit.
        while (format.len > 1 && format.at(0) >= '0' && format.at(0) <= '9') {
            boolean first = width == ScanInput.UNLIMITED;
            if (!first && width > LARGEST_WIDTH) {
                format = format.from(format.len - 1);
                width = ScanInput.UNLIMITED;
            } else {
                width = (first ? 0 : width * 10) + nextInFormat() - '0';
            }
        }
        GoString fromVerb = format;
        int verb = nextInFormat();
        if (verb != 'c') {
            in.skipSpace();
        }
        if (verb == '%') {
            in.expectMore();
            if (in.nextIf(r -> r == '%') == END) {
                throw new Failure("missing literal %");
            }
        } else if (stored == operands.length) {
            throw new Failure(GoString.of("too few operands for format '%").concat(fromVerb, "'"));
        } else {
            in.limit(width);
            value(verb);
            in.limit(ScanInput.UNLIMITED);
        }
    }

    /**
     * Matches a run of spaces in the format. Its newlines match newlines one for one. Other spaces match any number of
     * spaces, but at least one if the run has no newline.
     */
    private void spaces() {
        GoString rest = Strings.trimLeftFunc(format, Unicode::isSpace);
        GoString run = format.to(format.len - rest.len);
        format = rest;
        long newlines = Strings.count(run, "\n");
        for (int i = 0; i < newlines; i++) {
            endOfLine("newline in format does not match input");
        }
        int first = newlines == 0 ? in.next() : END;
        if (first != END && !isBlank(first)) {
            throw new Failure(
                    first == '\n'
                            ? "newline in input does not match format"
                            : "expected space in input to match format");
        }
        if (run.at(run.len - 1) != '\n') {
            in.takeWhile(Scanning::isBlank);
        }
    }

    private void endOfLine(String complaint) {
        int r = in.next();
        while (isBlank(r)) {
            r = in.next();
        }
        if (r != '\n' && r != END) {
            throw new Failure(complaint);
        }
    }

    private int nextInFormat() {
        Utf8.Decoded first = Utf8.decodeRuneInString(format);
        format = format.from(first.size());
        return first.r();
    }

    private static boolean isBlank(int r) {
        return r != '\n' && Unicode.isSpace(r);
    }
}
