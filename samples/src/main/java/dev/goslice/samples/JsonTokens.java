package dev.goslice.samples;

import static dev.goslice.Go.*;

import dev.goslice.*;
import java.io.IOException;

/**
 * Reads one JSON document per line, splits each into tokens, and prints it in a compact form. Ported from
 * go/jsontokens.
 */
public final class JsonTokens {
    private static final int KIND_END = 0;
    private static final int KIND_PUNCTUATION = 1;
    private static final int KIND_STRING = 2;
    private static final int KIND_NUMBER = 3;
    private static final int KIND_WORD = 4;
    private static final int KIND_COUNT = 5;

    private static final GoSlice<String> KIND_NAMES = strings("end", "punctuation", "string", "number", "word");

    private static final ByteSlice ESCAPE_LETTERS = fromString("\"\\/bfnrt");
    private static final ByteSlice ESCAPED_BYTES = fromString("\"\\/\b\f\n\r\t");

    private JsonTokens() {}

    private static final class Token {
        int kind;
        long offset;
        GoString text = GoString.EMPTY;
        double number;
    }

    private record Scanned(Token tok, GoError err) {}

    private static final class Scanner {
        private final ByteSlice src;
        private long pos;
        private ByteSlice scratch = nil(BYTE);

        Scanner(ByteSlice src) {
            this.src = src;
        }

        GoError errorf(String format, Object... args) {
            return Fmt.errorf("offset %d: %s", pos, Fmt.sprintf(format, args));
        }

        /** The next byte, or 0 at the end. */
        int peek() {
            if (pos < len(src)) {
                return src.at(pos);
            }
            return 0;
        }

        Scanned next() {
            Token tok = new Token();
            GoError err = null;
            while (peek() == ' ' || peek() == '\t' || peek() == '\r') {
                pos++;
            }
            tok.offset = pos;
            if (pos == len(src)) {
                return new Scanned(tok, null);
            }
            int c = peek();
            if (c == '{' || c == '}' || c == '[' || c == ']' || c == ':' || c == ',') {
                pos++;
                tok.kind = KIND_PUNCTUATION;
                tok.text = string(src.slice(tok.offset, pos));
            } else if (c == '"') {
                err = scanString(tok);
            } else if (c == '-' || isDigit(c)) {
                err = scanNumber(tok);
            } else if ('a' <= c && c <= 'z') {
                err = scanWord(tok);
            } else {
                int r = Utf8.decodeRune(src.from(pos)).r();
                err = errorf("unexpected %q (%U)", r, r);
            }
            return new Scanned(tok, err);
        }

        static boolean isDigit(int c) {
            return '0' <= c && c <= '9';
        }

        GoError scanWord(Token tok) {
            while ('a' <= peek() && peek() <= 'z') {
                pos++;
            }
            tok.kind = KIND_WORD;
            tok.text = string(src.slice(tok.offset, pos));
            if (!tok.text.is("true") && !tok.text.is("false") && !tok.text.is("null")) {
                return errorf("unknown word %q", tok.text);
            }
            return null;
        }

        GoError scanNumber(Token tok) {
            for (int c = peek(); isDigit(c) || c == '-' || c == '+' || c == '.' || c == 'e' || c == 'E'; c = peek()) {
                pos++;
            }
            var number = Strconv.parseFloat(string(src.slice(tok.offset, pos)), 64);
            if (number.err() != null) {
                return errorf("%v", number.err());
            }
            tok.kind = KIND_NUMBER;
            tok.number = number.value();
            return null;
        }

        GoError scanString(Token tok) {
            pos++;
            scratch = scratch.to(0);
            while (pos < len(src)) {
                int c = src.at(pos);
                if (c == '"') {
                    pos++;
                    tok.kind = KIND_STRING;
                    tok.text = string(scratch);
                    return null;
                } else if (c == '\\') {
                    GoError err = scanEscape();
                    if (err != null) {
                        return err;
                    }
                } else if (c < ' ') {
                    return errorf("control character %#02x in a string", c);
                } else if (c < Utf8.RUNE_SELF) {
                    scratch = append(scratch, c);
                    pos++;
                } else {
                    var decoded = Utf8.decodeRune(src.from(pos));
                    scratch = Utf8.appendRune(scratch, decoded.r());
                    pos += decoded.size();
                }
            }
            return errorf("the string at offset %d never ends", tok.offset);
        }

        GoError scanEscape() {
            pos++;
            int i = Bytes.indexByte(ESCAPE_LETTERS, peek());
            if (i >= 0) {
                scratch = append(scratch, ESCAPED_BYTES.at(i));
                pos++;
                return null;
            }
            int r = scanCodeUnit();
            if (r < 0) {
                return errorf("bad escape");
            }
            if (0xD800 <= r && r < 0xDC00 && peek() == '\\') {
                long mark = pos;
                pos++;
                int low = scanCodeUnit();
                if (0xDC00 <= low && low < 0xE000) {
                    r = 0x10000 + ((r - 0xD800) << 10) + (low - 0xDC00);
                } else {
                    pos = mark;
                }
            }
            scratch = Utf8.appendRune(scratch, r);
            return null;
        }

        /** Reads a 'u' and four hexadecimal digits, or returns -1. */
        int scanCodeUnit() {
            if (peek() != 'u' || pos + 5 > len(src)) {
                return -1;
            }
            var unit = Strconv.parseUint(string(src.slice(pos + 1, pos + 5)), 16, 16);
            if (unit.err() != null) {
                return -1;
            }
            pos += 5;
            return (int) unit.value();
        }
    }

    private record Tokenized(StructSlice<Token> tokens, GoError err) {}

    /** Appends the tokens of src to dst, and checks that the brackets match. */
    private static Tokenized tokenize(StructSlice<Token> dst, ByteSlice src) {
        Scanner s = new Scanner(src);
        ByteSlice closers = nil(BYTE);
        while (true) {
            Scanned next = s.next();
            if (next.err() != null) {
                return new Tokenized(dst, next.err());
            }
            Token tok = next.tok();
            if (tok.kind == KIND_END) {
                break;
            }
            if (tok.kind == KIND_PUNCTUATION) {
                int c = tok.text.at(0);
                switch (c) {
                    case '{' -> closers = append(closers, '}');
                    case '[' -> closers = append(closers, ']');
                    case '}', ']' -> {
                        if (len(closers) == 0 || closers.at(len(closers) - 1) != c) {
                            return new Tokenized(dst, s.errorf("%c closes nothing", c));
                        }
                        closers = closers.to(len(closers) - 1);
                    }
                    default -> {}
                }
            }
            dst = append(dst, tok);
        }
        if (len(closers) > 0) {
            return new Tokenized(dst, s.errorf("still to close: %s", closers));
        }
        return new Tokenized(dst, null);
    }

    private static ByteSlice appendToken(ByteSlice dst, Token tok) {
        return switch (tok.kind) {
            case KIND_STRING -> Strconv.appendQuote(dst, tok.text);
            case KIND_NUMBER -> Strconv.appendFloat(dst, tok.number, 'g', -1, 64);
            default -> appendAll(dst, tok.text);
        };
    }

    public static GoError run(ByteSlice input, Bytes.Buffer out) {
        LongSlice counts = make(INT, KIND_COUNT);
        StructSlice<Token> tokens = nil(struct(Token.class));
        ByteSlice compact = nil(BYTE);
        GoSlice<ByteSlice> lines = Bytes.split(input, fromString("\n"));
        for (int i = 0; i < len(lines); i++) {
            Tokenized result = tokenize(tokens.to(0), lines.get(i));
            tokens = result.tokens();
            if (result.err() != null) {
                Fmt.fprintf(out, "line %d, %v\n", i + 1, result.err());
                continue;
            }
            compact = compact.to(0);
            for (Token tok : tokens) {
                counts.set(tok.kind, counts.at(tok.kind) + 1);
                compact = appendToken(compact, tok);
            }
            out.write(compact);
            out.writeByte('\n');
        }
        for (int kind = KIND_PUNCTUATION; kind < KIND_COUNT; kind++) {
            Fmt.fprintf(out, "%-12s%7d\n", KIND_NAMES.get(kind), counts.at(kind));
        }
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
