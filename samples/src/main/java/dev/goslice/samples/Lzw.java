package dev.goslice.samples;

import static dev.goslice.Go.*;
import static java.lang.Math.min;

import dev.goslice.*;
import java.io.IOException;

/** Compresses standard input with variable-width LZW, expands it again, and reports on both. Ported from go/lzw. */
public final class Lzw {
    private static final long CLEAR_CODE = 256;
    private static final long END_CODE = 257;
    private static final long FIRST_CODE = 258;
    private static final long MIN_WIDTH = 9;
    private static final long MAX_CODES = 1 << 12;

    private static final GoError ERR_TRUNCATED = Errors.newError("stream ends before its end code");

    private Lzw() {}

    /** Packs codes into bytes, lowest bit first. */
    private static final class BitWriter {
        private ByteSlice out = nil(BYTE);
        private long bits;
        private long count;

        void write(long code, long width) {
            bits |= code << count;
            count += width;
            while (count >= 8) {
                out = append(out, (byte) bits);
                bits >>= 8;
                count -= 8;
            }
        }

        ByteSlice finish() {
            if (count > 0) {
                out = append(out, (byte) bits);
            }
            return out;
        }
    }

    private record Code(long code, GoError err) {}

    private static final class BitReader {
        private ByteSlice in;
        private long bits;
        private long count;

        BitReader(ByteSlice in) {
            this.in = in;
        }

        Code read(long width) {
            while (count < width) {
                if (len(in) == 0) {
                    return new Code(0, ERR_TRUNCATED);
                }
                bits |= (long) in.at(0) << count;
                in = in.from(1);
                count += 8;
            }
            long code = bits & ((1L << width) - 1);
            bits >>= width;
            count -= width;
            return new Code(code, null);
        }
    }

    /** The number of bits that tell n codes apart. */
    private static long widthFor(long n) {
        long width = MIN_WIDTH;
        while (1L << width < n) {
            width++;
        }
        return width;
    }

    private static ByteSlice compress(ByteSlice data) {
        BitWriter w = new BitWriter();
        GoMap<Long, Long> codes = makeMap(INT, INT); // a phrase's code and its next byte, to the longer phrase's code
        long next = FIRST_CODE;
        if (len(data) > 0) {
            long phrase = data.at(0);
            for (int i = 1; i < len(data); i++) {
                int b = data.at(i);
                long key = phrase << 8 | b;
                Lookup<Long> code = codes.lookup(key);
                if (code.ok()) {
                    phrase = code.value();
                    continue;
                }
                w.write(phrase, widthFor(next));
                codes.set(key, next);
                next++;
                if (next == MAX_CODES) {
                    w.write(CLEAR_CODE, widthFor(next));
                    clear(codes);
                    next = FIRST_CODE;
                }
                phrase = b;
            }
            w.write(phrase, widthFor(next));
            next++;
        }
        w.write(END_CODE, widthFor(next));
        return w.finish();
    }

    /** Locates a phrase in the output written so far. */
    private record Span(long start, long end) {}

    private record Expanded(ByteSlice data, GoError err) {}

    private static Expanded expand(ByteSlice packed) {
        ByteSlice data = nil(BYTE);
        BitReader r = new BitReader(packed);
        StructSlice<Span> phrases = nil(struct(Span.class));
        while (true) {
            Code read = r.read(widthFor(FIRST_CODE + len(phrases)));
            if (read.err() != null) {
                return new Expanded(data, Fmt.errorf("after %d bytes: %w", len(data), read.err()));
            }
            long code = read.code();
            long start = len(data);
            if (code == END_CODE) {
                return new Expanded(data, null);
            } else if (code == CLEAR_CODE) {
                phrases = phrases.to(0);
                continue;
            } else if (code < CLEAR_CODE) {
                data = append(data, (byte) code);
            } else if (code - FIRST_CODE < len(phrases)) {
                // The last byte of the newest phrase is the first byte written here.
                Span phrase = phrases.get(code - FIRST_CODE);
                data = appendAll(data, data.slice(phrase.start, phrase.end));
                data = append(data, data.at(phrase.end));
            } else {
                return new Expanded(data, Fmt.errorf("after %d bytes: unknown code %#x", len(data), code));
            }
            phrases = append(phrases, new Span(start, len(data)));
        }
    }

    private static long checksum(ByteSlice data) {
        int hash = (int) 2166136261L;
        for (int i = 0; i < len(data); i++) {
            hash = (hash ^ data.at(i)) * 16777619;
        }
        return Integer.toUnsignedLong(hash);
    }

    private static void dump(Bytes.Buffer out, ByteSlice data) {
        for (long offset = 0; offset < len(data); offset += 16) {
            ByteSlice row = data.slice(offset, min(offset + 16, len(data)));
            Fmt.fprintf(out, "%04x  %- 47x  |", offset, row);
            for (int i = 0; i < len(row); i++) {
                int b = row.at(i);
                if (b < ' ' || b > '~') {
                    b = '.';
                }
                out.writeByte(b);
            }
            out.writeString("|\n");
        }
    }

    public static GoError run(ByteSlice input, Bytes.Buffer out) {
        ByteSlice packed = compress(input);
        Fmt.fprintf(out, "input   %8d bytes, checksum %08x\n", len(input), checksum(input));
        Fmt.fprintf(out, "packed  %8d bytes, checksum %08x\n", len(packed), checksum(packed));
        Fmt.fprintf(out, "ratio   %8.2f%%\n", 100 * (double) len(packed) / len(input));
        dump(out, packed.to(min(len(packed), 72)));

        Expanded restored = expand(packed);
        if (restored.err() != null) {
            return restored.err();
        }
        Fmt.fprintln(out, "round trip:", Bytes.equal(restored.data(), input));

        GoError err = expand(packed.to(min(len(packed) / 2, 100))).err();
        Fmt.fprintf(out, "cut short: %v (%t)\n", err, Errors.is(err, ERR_TRUNCATED));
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
