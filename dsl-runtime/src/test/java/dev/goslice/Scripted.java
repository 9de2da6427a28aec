package dev.goslice;

import dev.goslice.bufio.Bufio;
import dev.goslice.io.Io;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.IntSupplier;

/** The twins of the sources, sinks and split functions in {@code testing/oracle/text/streams.go}, which explains them. */
final class Scripted {
    /** The calls that sources and sinks have had. */
    static final List<String> TRACE = new ArrayList<>();

    private static final GoError ERR_SCRIPTED = Errors.newError("scripted");

    private Scripted() {}

    static Io.Reader source(String notation) {
        String[] parts = notation.split(";", -1);
        GoString text = TextNotation.string(parts[1]);
        return parts[0].equals("strings") ? Strings.newReader(text) : new Source(script(parts[0]), text);
    }

    static Io.Writer sink(String notation) {
        String[] parts = notation.split(";");
        return parts[1].equals("able") ? new AbleSink(script(parts[0])) : new Sink(script(parts[0]));
    }

    static Bufio.SplitFunc split(String name) {
        return switch (name) {
            case "lines" -> Bufio::scanLines;
            case "words" -> Bufio::scanWords;
            case "runes" -> Bufio::scanRunes;
            case "bytes" -> Bufio::scanBytes;
            default -> Scripted::oddSplit;
        };
    }

    private static Bufio.Split oddSplit(ByteSlice data, boolean atEof) {
        ByteSlice nil = Go.nil(Go.BYTE);
        if (data.len() == 0) {
            return new Bufio.Split(0, Go.make(Go.BYTE, 0), null);
        }
        return switch (data.at(0)) {
            case 'Z' -> new Bufio.Split(1, data.to(1), Bufio.ERR_FINAL_TOKEN);
            case 's' -> new Bufio.Split(1, nil, Bufio.ERR_FINAL_TOKEN);
            case '0' -> new Bufio.Split(-1, nil, null);
            case '_' -> new Bufio.Split(data.len() + 1, nil, null);
            case 'K' -> new Bufio.Split(1, data.to(1), ERR_SCRIPTED);
            case ' ' -> new Bufio.Split(1, nil, null);
            default -> Bufio.scanWords(data, atEof);
        };
    }

    private static IntSupplier script(String steps) {
        Deque<String> left = new ArrayDeque<>(List.of(steps.split(" ")));
        return () -> {
            left.add(left.remove());
            return Integer.parseInt(left.getLast());
        };
    }

    private static final class Source implements Io.Reader {
        private final IntSupplier script;
        private GoString rest;

        Source(IntSupplier script, GoString text) {
            this.script = script;
            rest = text;
        }

        @Override
        public Transfer read(ByteSlice p) {
            TRACE.add("read " + p.len() + "/" + p.cap());
            int step = script.getAsInt();
            if (rest.isEmpty()) {
                return new Transfer(0, Io.EOF);
            }
            int n = Go.copy(p, rest.to(Math.min(rest.len(), step == -2 ? p.len() : Math.abs(step))));
            rest = rest.from(n);
            return new Transfer(n, step == -1 ? ERR_SCRIPTED : step == -2 && rest.isEmpty() ? Io.EOF : null);
        }
    }

    private static class Sink implements Io.Writer, Io.WriterAt {
        private final IntSupplier script;

        Sink(IntSupplier script) {
            this.script = script;
        }

        final Transfer take(String how, GoString text) {
            TRACE.add(how + " " + TextNotation.escape(text));
            int step = script.getAsInt();
            return new Transfer(step < 0 ? text.len() / 2 : text.len(), step == -1 ? ERR_SCRIPTED : null);
        }

        @Override
        public Transfer write(ByteSlice p) {
            return take("write", Go.string(p));
        }

        @Override
        public Transfer writeAt(ByteSlice p, long off) {
            return take("writeAt " + off, Go.string(p));
        }
    }

    private static final class AbleSink extends Sink implements Io.StringWriter, Io.ReaderFrom {
        AbleSink(IntSupplier script) {
            super(script);
        }

        @Override
        public Transfer writeString(GoString s) {
            return take("writeString", s);
        }

        @Override
        public LongResult readFrom(Io.Reader r) {
            TRACE.add("readFrom");
            return Io.copy(this::write, r::read);
        }
    }
}
