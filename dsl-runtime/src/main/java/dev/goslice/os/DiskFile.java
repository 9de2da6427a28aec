package dev.goslice.os;

import dev.goslice.ByteSlice;
import dev.goslice.GoString;
import dev.goslice.io.Io;
import dev.goslice.io.fs.FileMode;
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

    /** Java will not append through a channel that also reads or empties the file, so this may be a second one. */
    private final FileChannel writer;

    /**
     * The file's status when it was opened. Java can query a file only by name, and comparing with this shows whether
     * the name now belongs to another file.
     */
    private final Status opened;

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
        try {
            opened = new Status(GoString.EMPTY, path);
            boolean second = writes && appends && !options.contains(StandardOpenOption.APPEND);
            options.retainAll(Set.of(StandardOpenOption.SYNC));
            options.add(StandardOpenOption.APPEND);
            writer = second ? FileChannel.open(path, options) : channel;
        } catch (IOException e) {
            channel.close();
            throw e;
        }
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

    private int append(ByteSlice p) throws IOException {
        int n = writer.write(buffer(p));
        if (FileMode.isRegular(opened.mode())) {
            seek(0, Io.SEEK_END);
        }
        return n;
    }

    private long position() throws IOException {
        return writes && appends && writer == channel ? appendedTo : channel.position();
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
        // FileChannel.truncate never lengthens a file, and moves a position that is past the end.
        long position = position();
        for (long missing = size - size(); missing > 0; missing = size - size()) {
            // A channel that appends ignores the position, so it has to write every zero.
            int count = appends ? (int) Math.min(missing, MOST_AT_ONCE) : 1;
            channel.write(ByteBuffer.allocate(count), size - count);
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
    Path path() throws IOException {
        if (!isStillNamed()) {
            throw Errno.NOT_FOUND.exception();
        }
        return path;
    }

    @Override
    Status stat(GoString name) throws IOException {
        return isStillNamed() ? super.stat(name) : new Status(name, opened, size());
    }

    private boolean isStillNamed() {
        try {
            return !opened.hasIdentity() || opened.isSameFile(new Status(GoString.EMPTY, path));
        } catch (IOException gone) {
            return false;
        }
    }

    @Override
    boolean appends() {
        return appends;
    }

    @Override
    void close() throws IOException {
        try (writer) {
            channel.close();
        }
    }
}
