package dev.goslice.os;

import dev.goslice.ByteSlice;
import dev.goslice.io.Io;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.Set;

/** A file that was opened by name. */
final class DiskFile extends Descriptor {
    private final Path path;
    private final boolean reads;
    private final boolean writes;
    private final boolean appends;
    private final FileChannel channel;

    /** The position, if the channel appends, since such a channel reports the file's size instead. */
    private long appendedTo;

    DiskFile(Path path, long flag, long perm) throws IOException {
        this.path = path;
        reads = (flag & Os.O_WRONLY) == 0;
        writes = (flag & (Os.O_WRONLY | Os.O_RDWR)) != 0;
        appends = (flag & Os.O_APPEND) != 0;
        Set<OpenOption> options = new HashSet<>();
        if ((flag & Os.O_CREATE) != 0) {
            options.add((flag & Os.O_EXCL) == 0 ? StandardOpenOption.CREATE : StandardOpenOption.CREATE_NEW);
        }
        if ((flag & Os.O_TRUNC) != 0) {
            options.add(StandardOpenOption.TRUNCATE_EXISTING);
        }
        // Java creates and empties a file only for a writer that does not append.
        boolean creates = (flag & Os.O_CREATE) != 0
                && ((flag & Os.O_EXCL) != 0 || !Files.exists(path) || Files.isDirectory(path));
        boolean empties = (flag & Os.O_TRUNC) != 0;
        if (writes || creates || empties) {
            options.add(appends && !reads && !empties ? StandardOpenOption.APPEND : StandardOpenOption.WRITE);
        }
        if (reads) {
            options.add(StandardOpenOption.READ);
        }
        if ((flag & Os.O_SYNC) == Os.O_SYNC) {
            options.add(StandardOpenOption.SYNC);
        }
        channel = FileChannel.open(path, options, Names.creation(perm));
    }

    @Override
    int read(ByteSlice p) throws IOException {
        return reads ? channel.read(buffer(p)) : super.read(p);
    }

    @Override
    int write(ByteSlice p) throws IOException {
        if (writes && appends && p.len() > 0) {
            return append(p);
        }
        return writes ? channel.write(buffer(p)) : super.write(p);
    }

    /** Java will not append to a file that it also reads or empties, so such a write finds the end first. */
    private synchronized int append(ByteSlice p) throws IOException {
        long end = channel.size();
        if (end > 0 || Files.isRegularFile(path)) {
            channel.position(end);
        }
        int n = channel.write(buffer(p));
        appendedTo = end + n;
        return n;
    }

    private long position() throws IOException {
        return appends && !reads ? appendedTo : channel.position();
    }

    @Override
    int readAt(ByteSlice p, long position) throws IOException {
        return reads ? channel.read(buffer(p), position) : super.read(p);
    }

    @Override
    int writeAt(ByteSlice p, long position) throws IOException {
        return writes ? channel.write(buffer(p), position) : super.write(p);
    }

    @Override
    long seek(long offset, long whence) throws IOException {
        long target = offset + (whence == Io.SEEK_CURRENT ? position() : whence == Io.SEEK_END ? size() : 0);
        if (target < 0 || whence < Io.SEEK_START || whence > Io.SEEK_END) {
            throw Errno.INVALID.exception();
        }
        channel.position(target);
        appendedTo = target;
        return target;
    }

    @Override
    void truncate(long size) throws IOException {
        if (size < 0 || !writes) {
            throw Errno.INVALID.exception();
        }
        // Java's never lengthens a file, and moves a position that is past the end.
        long position = position();
        if (size > size()) {
            try (FileChannel anywhere = FileChannel.open(path, StandardOpenOption.WRITE)) {
                anywhere.write(ByteBuffer.allocate(1), size - 1);
            }
        }
        channel.truncate(size).position(position);
    }

    @Override
    void sync() throws IOException {
        channel.force(true);
    }

    long size() throws IOException {
        return channel.size();
    }

    @Override
    Path path() {
        return path;
    }

    @Override
    boolean appends() {
        return appends;
    }

    @Override
    void close() throws IOException {
        channel.close();
    }
}
