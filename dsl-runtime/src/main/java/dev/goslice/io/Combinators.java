package dev.goslice.io;

import dev.goslice.ByteSlice;
import dev.goslice.Go;
import dev.goslice.GoError;
import dev.goslice.GoName;
import dev.goslice.GoString;
import dev.goslice.LongResult;
import dev.goslice.Transfer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The readers and writers that {@link Io} makes from others. Each has the optional interfaces that Go's has. */
final class Combinators {
    private Combinators() {}

    @GoName("io.discard")
    record Discard() implements Io.Writer, Io.StringWriter, Io.ReaderFrom {
        private static final int READ_SIZE = 8192;

        @Override
        public Transfer write(ByteSlice p) {
            return new Transfer(p.len(), null);
        }

        @Override
        public Transfer writeString(GoString s) {
            return new Transfer(s.len(), null);
        }

        @Override
        public LongResult readFrom(Io.Reader r) {
            ByteSlice scratch = Go.make(Go.BYTE, READ_SIZE);
            long total = 0;
            Transfer read;
            do {
                read = r.read(scratch);
                total += read.n();
            } while (read.err() == null);
            return new LongResult(total, Copying.unlessEof(read.err()));
        }
    }

    @GoName("io.multiReader")
    static final class Concatenation implements Io.Reader, Io.WriterTo {
        private final Deque<Io.Reader> left;

        Concatenation(Io.Reader[] readers) {
            left = new ArrayDeque<>(Arrays.asList(readers));
        }

        @Override
        public Transfer read(ByteSlice p) {
            while (!left.isEmpty()) {
                Transfer read = left.getFirst().read(p);
                if (read.err() != Io.EOF) {
                    return read;
                }
                left.removeFirst();
                if (read.n() > 0) {
                    return left.isEmpty() ? read : new Transfer(read.n(), null);
                }
            }
            return new Transfer(0, Io.EOF);
        }

        @Override
        public LongResult writeTo(Io.Writer w) {
            long total = 0;
            ByteSlice buffer = Go.make(Go.BYTE, Copying.COPY_SIZE);
            for (; !left.isEmpty(); left.removeFirst()) {
                LongResult copied = Copying.copy(w, left.getFirst(), buffer);
                total += copied.value();
                if (copied.err() != null) {
                    return new LongResult(total, copied.err());
                }
            }
            return new LongResult(total, null);
        }
    }

    @GoName("io.multiWriter")
    static final class Broadcast implements Io.Writer, Io.StringWriter {
        private final List<Io.Writer> writers;

        Broadcast(Io.Writer[] writers) {
            this.writers = Arrays.asList(writers);
        }

        @Override
        public Transfer write(ByteSlice p) {
            return toEach(p.len(), w -> w.write(p));
        }

        @Override
        public Transfer writeString(GoString s) {
            return toEach(s.len(), w -> Io.writeString(w, s));
        }

        private Transfer toEach(int size, Function<Io.Writer, Transfer> write) {
            for (Io.Writer w : writers) {
                Transfer written = write.apply(w);
                if (written.err() != null || written.n() != size) {
                    return written.err() != null ? written : new Transfer(written.n(), Io.ERR_SHORT_WRITE);
                }
            }
            return new Transfer(size, null);
        }
    }

    @GoName("io.teeReader")
    static final class Tee implements Io.Reader {
        private final Io.Reader r;
        private final Io.Writer w;

        Tee(Io.Reader r, Io.Writer w) {
            this.r = r;
            this.w = w;
        }

        @Override
        public Transfer read(ByteSlice p) {
            Transfer read = r.read(p);
            Transfer written = read.n() > 0 ? w.write(p.to(read.n())) : read;
            return written.err() != null ? written : read;
        }
    }

    @GoName("io.nopCloser")
    static class Unclosed implements Io.ReadCloser {
        final Io.Reader r;

        Unclosed(Io.Reader r) {
            this.r = r;
        }

        @Override
        public Transfer read(ByteSlice p) {
            return r.read(p);
        }

        @Override
        public @Nullable GoError close() {
            return null;
        }
    }

    @GoName("io.nopCloserWriterTo")
    static final class UnclosedWriterTo extends Unclosed implements Io.WriterTo {
        UnclosedWriterTo(Io.Reader r) {
            super(r);
        }

        @Override
        public LongResult writeTo(Io.Writer w) {
            return ((Io.WriterTo) r).writeTo(w);
        }
    }
}
