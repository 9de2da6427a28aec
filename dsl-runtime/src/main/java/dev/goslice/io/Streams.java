package dev.goslice.io;

import dev.goslice.ByteSlice;
import dev.goslice.Go;
import dev.goslice.GoError;
import dev.goslice.GoString;
import dev.goslice.Transfer;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The adapters to and from {@code java.io}. None copies, and an error that is converted to an exception and back is the
 * same object, as is an exception converted the other way.
 */
final class Streams {
    private static final int MOST_EMPTY_READS = 100;

    private Streams() {}

    /** A Go error on its way through Java's streams. */
    private static final class Thrown extends IOException {
        private static final long serialVersionUID = 1;

        private final transient GoError err;

        Thrown(GoError err) {
            super(err.error().toString());
            this.err = err;
        }
    }

    /** An exception on its way through Go's readers and writers. */
    private record Caught(IOException failure) implements GoError {
        @Override
        public GoString error() {
            return GoString.of(Objects.requireNonNullElse(failure.getMessage(), failure.toString()));
        }

        @Override
        public String toString() {
            return error().toString();
        }
    }

    private static GoError toError(IOException failure) {
        return failure instanceof Thrown thrown ? thrown.err : new Caught(failure);
    }

    private static void raise(@Nullable GoError err) throws IOException {
        if (err != null) {
            throw err instanceof Caught caught ? caught.failure : new Thrown(err);
        }
    }

    private static @Nullable GoError close(Closeable stream) {
        try {
            stream.close();
            return null;
        } catch (IOException e) {
            return toError(e);
        }
    }

    private static ByteSlice part(byte[] bytes, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        return Go.wrap(bytes).slice(offset, offset + length, offset + length);
    }

    record StreamReader(InputStream in) implements Io.ReadCloser {
        @Override
        public Transfer read(ByteSlice p) {
            try {
                int n = p.readFrom(in);
                return new Transfer(Math.max(n, 0), n < 0 ? Io.EOF : null);
            } catch (IOException e) {
                return new Transfer(0, toError(e));
            }
        }

        @Override
        public @Nullable GoError close() {
            return Streams.close(in);
        }
    }

    record StreamWriter(OutputStream out) implements Io.WriteCloser {
        @Override
        public Transfer write(ByteSlice p) {
            try {
                p.writeTo(out);
                return new Transfer(p.len(), null);
            } catch (IOException e) {
                return new Transfer(0, toError(e));
            }
        }

        @Override
        public @Nullable GoError close() {
            return Streams.close(out);
        }
    }

    static final class ReaderInput extends InputStream {
        private final Io.Reader source;

        /** An error that came together with bytes. */
        private @Nullable GoError pending;

        ReaderInput(Io.Reader source) {
            this.source = source;
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            ByteSlice p = part(bytes, offset, length);
            if (length == 0) {
                return 0;
            }
            for (int tries = 0; pending == null && tries < MOST_EMPTY_READS; tries++) {
                Transfer read = source.read(p);
                pending = read.err();
                if (read.n() > 0) {
                    return read.n();
                }
            }
            // The error stays: some of the JDK's loops swallow an exception and read again.
            raise(pending == null ? Io.ERR_NO_PROGRESS : Copying.unlessEof(pending));
            return -1;
        }

        @Override
        public void close() throws IOException {
            raise(source instanceof Io.Closer closer ? closer.close() : null);
        }
    }

    static final class WriterOutput extends OutputStream {
        private final Io.Writer sink;

        WriterOutput(Io.Writer sink) {
            this.sink = sink;
        }

        @Override
        public void write(int b) throws IOException {
            write(new byte[] {(byte) b}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            Transfer written = sink.write(part(bytes, offset, length));
            raise(written.err() == null && written.n() < length ? Io.ERR_SHORT_WRITE : written.err());
        }

        @Override
        public void flush() throws IOException {
            raise(sink instanceof dev.goslice.bufio.Writer buffered ? buffered.flush() : null);
        }

        @Override
        public void close() throws IOException {
            flush();
            raise(sink instanceof Io.Closer closer ? closer.close() : null);
        }
    }
}
