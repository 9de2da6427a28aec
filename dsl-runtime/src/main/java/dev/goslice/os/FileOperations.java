package dev.goslice.os;

import dev.goslice.ByteSlice;
import dev.goslice.Errors;
import dev.goslice.Go;
import dev.goslice.GoError;
import dev.goslice.GoString;
import dev.goslice.Result;
import dev.goslice.Slices;
import dev.goslice.Strings;
import dev.goslice.Transfer;
import dev.goslice.io.Io;
import dev.goslice.io.fs.Fs;
import dev.goslice.io.fs.PathError;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The operations of {@link Os} that take several steps. */
final class FileOperations {
    private static final int LEAST_READ = 512;
    private static final int MOST_TRIES = 10_000;
    private static final GoError ERR_SEPARATOR = Errors.newError("pattern contains path separator");

    private FileOperations() {}

    /** Go makes room for one byte more than the file's size, so as to see its end without growing. */
    static Result<ByteSlice> readAll(File file) {
        long size;
        try {
            size = file.open() instanceof DiskFile disk ? disk.size() : 0;
        } catch (IOException e) {
            size = 0;
        }
        ByteSlice data = Go.make(Go.BYTE, 0, Math.max(size + 1, LEAST_READ));
        while (true) {
            Transfer read = file.read(data.slice(data.len(), data.cap()));
            data = data.to(data.len() + read.n());
            if (read.err() != null) {
                return new Result<>(data, read.err() == Io.EOF ? null : read.err());
            }
            data = size == 0 || data.len() == data.cap() ? Slices.grow(data, LEAST_READ) : data;
        }
    }

    /** Tries names with a random number for the pattern's last star, or after it, until one is free. */
    static <T extends @Nullable Object> Result<T> makeTemporary(
            String op,
            CharSequence dir,
            CharSequence pattern,
            Function<GoError, Result<T>> failed,
            Function<GoString, Result<T>> make) {
        GoString whole = GoString.of(pattern);
        if (Strings.contains(whole, "/")) {
            return failed.apply(new PathError(op, whole, ERR_SEPARATOR));
        }
        int star = Strings.lastIndexByte(whole, '*');
        GoString before = Names.join(dir.isEmpty() ? Os.tempDir() : dir, star < 0 ? whole : whole.to(star));
        GoString after = star < 0 ? GoString.EMPTY : whole.from(star + 1);
        for (int tries = 0; tries < MOST_TRIES; tries++) {
            String random = Integer.toUnsignedString(ThreadLocalRandom.current().nextInt());
            Result<T> made = make.apply(before.concat(random, after));
            if (!Os.isExist(made.err())) {
                return made;
            }
        }
        return failed.apply(new PathError(op, before.concat("*", after), Fs.ERR_EXIST));
    }

    static @Nullable GoError mkdirAll(GoString name, long perm) {
        Result<Boolean> found =
                Names.ask("mkdir", name, false, path -> Names.attributes(path).isDirectory());
        if (found.err() == null) {
            return found.value() ? null : new PathError("mkdir", name, Errno.NOT_DIRECTORY);
        }
        int slash = Strings.lastIndexByte(Strings.trimRight(name, "/"), '/');
        GoError err = slash > 0 ? mkdirAll(name.to(slash), perm) : null;
        if (err != null) {
            return err;
        }
        err = Os.mkdir(name, perm);
        // Someone else may have made it meanwhile, or the name may end in a dot.
        return err == null
                        || Names.ask("mkdir", name, false, Files::isDirectory).value()
                ? null
                : err;
    }

    static @Nullable GoError removeAll(GoString name) {
        GoString trimmed = Strings.trimRight(name, "/");
        GoString last = Names.base(name);
        if (trimmed.isEmpty() || last.is(".") || last.is("..")) {
            return new PathError("RemoveAll", name, Errno.INVALID);
        }
        int slash = Strings.lastIndexByte(trimmed, '/');
        GoError above = slash > 0 ? Names.attempt("open", trimmed.to(slash), FileOperations::requireExists) : null;
        if (above != null) {
            return Os.isNotExist(above) ? null : above;
        }
        return Names.attempt("unlinkat", trimmed, FileOperations::removeTree);
    }

    private static void requireExists(Path path) throws IOException {
        Names.attributes(path, LinkOption.NOFOLLOW_LINKS);
    }

    /** Follows no symbolic link. It removes what it can, and throws the first failure. */
    private static void removeTree(Path path) throws IOException {
        IOException first = null;
        if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            for (Path child : children(path)) {
                try {
                    removeTree(child);
                } catch (IOException e) {
                    first = first == null ? e : first;
                }
            }
        }
        if (first != null) {
            throw first;
        }
        Files.deleteIfExists(path);
    }

    static List<Path> children(Path directory) throws IOException {
        try (Stream<Path> children = Files.list(directory)) {
            return children.toList();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /** Go refuses to replace a directory, even an empty one, unless the new name is another spelling of the old. */
    static void rename(CharSequence oldName, CharSequence newName) throws IOException {
        Path from = Names.path(oldName);
        Path to = Names.ignoringSlash(newName);
        if (Files.isDirectory(to, LinkOption.NOFOLLOW_LINKS)) {
            requireExists(from);
            if (GoString.of(oldName).is(newName) || Files.isSymbolicLink(from) || !Files.isSameFile(from, to)) {
                throw Errno.EXISTS.exception();
            }
        }
        if (Names.endsInSlash(newName) && Files.exists(from) && !Files.isDirectory(from)) {
            throw Errno.NOT_DIRECTORY.exception();
        }
        Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
    }
}
