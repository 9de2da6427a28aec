package dev.goslice.os;

import dev.goslice.ByteSlice;
import dev.goslice.GoString;
import dev.goslice.internal.Raw;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channel;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.WritableByteChannel;
import java.nio.file.Path;

/** What an open {@link File} reads and writes. Whatever a kind does not support fails as it does on Linux. */
abstract class Descriptor {
    /** The JDK copies through native memory of the size of each transfer, which must therefore be bounded. */
    static final int MOST_AT_ONCE = 1 << 23;

    /** Reads some bytes, and returns how many, or -1 at the end. */
    int read(ByteSlice p) throws IOException {
        throw Errno.BAD_FILE.exception();
    }

    /** Writes some bytes, without changing or keeping them, and returns how many. */
    int write(ByteSlice p) throws IOException {
        throw Errno.BAD_FILE.exception();
    }

    int readAt(ByteSlice p, long position) throws IOException {
        throw Errno.ILLEGAL_SEEK.exception();
    }

    int writeAt(ByteSlice p, long position) throws IOException {
        throw Errno.ILLEGAL_SEEK.exception();
    }

    long seek(long offset, long whence) throws IOException {
        throw Errno.ILLEGAL_SEEK.exception();
    }

    void truncate(long size) throws IOException {
        throw Errno.INVALID.exception();
    }

    void sync() throws IOException {
        throw Errno.INVALID.exception();
    }

    /** A name that the file still has. */
    Path path() throws IOException {
        throw Errno.INVALID.exception();
    }

    Status stat(GoString name) throws IOException {
        return new Status(name, path());
    }

    boolean appends() {
        return false;
    }

    abstract void close() throws IOException;

    static ByteBuffer buffer(ByteSlice p) {
        return ByteBuffer.wrap(Raw.ACCESS.array(p), Raw.ACCESS.offset(p), Math.min(p.len(), MOST_AT_ONCE));
    }

    /** Java's standard streams, looked up at each use, so that {@code System.setOut} redirects a port too. */
    static final class Standard extends Descriptor {
        private final String device;

        Standard(String device) {
            this.device = device;
        }

        @Override
        int read(ByteSlice p) throws IOException {
            return device.equals(Os.STDIN_NAME) ? p.readFrom(System.in) : super.read(p);
        }

        @Override
        int write(ByteSlice p) throws IOException {
            if (device.equals(Os.STDIN_NAME)) {
                return super.write(p);
            }
            PrintStream out = device.equals(Os.STDOUT_NAME) ? System.out : System.err;
            p.writeTo(out);
            // This flushes. A PrintStream does not tell what went wrong.
            if (out.checkError()) {
                throw new IOException();
            }
            return p.len();
        }

        @Override
        Path path() {
            return Path.of(device);
        }

        /** The JVM's own streams stay open, for its other users. */
        @Override
        void close() {}
    }

    /** One end of a pipe. */
    static final class PipeEnd extends Descriptor {
        private final Channel end;

        PipeEnd(Channel end) {
            this.end = end;
        }

        @Override
        int read(ByteSlice p) throws IOException {
            return end instanceof ReadableByteChannel source ? source.read(buffer(p)) : super.read(p);
        }

        @Override
        int write(ByteSlice p) throws IOException {
            return end instanceof WritableByteChannel sink ? sink.write(buffer(p)) : super.write(p);
        }

        @Override
        void close() throws IOException {
            end.close();
        }
    }
}
