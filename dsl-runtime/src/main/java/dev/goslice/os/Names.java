package dev.goslice.os;

import dev.goslice.GoError;
import dev.goslice.GoString;
import dev.goslice.Result;
import dev.goslice.Strings;
import dev.goslice.Utf8;
import dev.goslice.io.fs.FileMode;
import dev.goslice.io.fs.Fs;
import dev.goslice.io.fs.PathError;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HexFormat;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Go's file names, which are any bytes, as Java's paths and back, whatever the locale. */
final class Names {
    private static final boolean POSIX =
            FileSystems.getDefault().supportedFileAttributeViews().contains("posix");

    /** The JVM cannot change its own working directory, so relative names are resolved here. */
    static volatile Path workingDirectory = Launch.workingDirectory();

    private Names() {}

    /** Something done to a file. */
    interface Action {
        void on(Path path) throws IOException;
    }

    /** Something found out about a file. */
    interface Query<T> {
        T of(Path path) throws IOException;
    }

    static @Nullable GoError attempt(String op, CharSequence name, Action action) {
        try {
            action.on(path(name));
            return null;
        } catch (IOException e) {
            return new PathError(op, name, Errno.of(e));
        }
    }

    static <T> Result<T> ask(String op, CharSequence name, T zero, Query<T> query) {
        try {
            return new Result<>(query.of(path(name)), null);
        } catch (IOException e) {
            return new Result<>(zero, new PathError(op, name, Errno.of(e)));
        }
    }

    /** As {@link #ask}, for something whose zero value is nil. */
    static <T> Result<@Nullable T> find(String op, CharSequence name, Query<T> query) {
        try {
            return new Result<>(query.of(path(name)), null);
        } catch (IOException e) {
            return none(new PathError(op, name, Errno.of(e)));
        }
    }

    @SuppressWarnings("NullAway") // It does not apply the type argument to the constructor.
    static <T> Result<@Nullable T> none(GoError err) {
        return new Result<>(null, err);
    }

    /** Newer JDKs report a missing file where the system reports that one of its parents is not a directory. */
    static BasicFileAttributes attributes(Path path, LinkOption... options) throws IOException {
        try {
            return Files.readAttributes(path, BasicFileAttributes.class, options);
        } catch (NoSuchFileException missing) {
            Path above = path.getParent();
            while (above != null && !Files.exists(above)) {
                above = above.getParent();
            }
            throw above == null || Files.isDirectory(above) ? missing : Errno.NOT_DIRECTORY.exception();
        }
    }

    static void enter(Path directory) throws IOException {
        Path real = directory.toRealPath();
        if (!Files.isDirectory(real)) {
            throw Errno.NOT_DIRECTORY.exception();
        }
        workingDirectory = real;
    }

    /** Java drops a last slash, which says that the file must be a directory. */
    static Path path(CharSequence name) throws IOException {
        Path path = ignoringSlash(name);
        if (endsInSlash(name) && Files.exists(path) && !Files.isDirectory(path)) {
            throw Errno.NOT_DIRECTORY.exception();
        }
        return path;
    }

    static boolean endsInSlash(CharSequence name) {
        return Strings.hasSuffix(name, "/");
    }

    static Path ignoringSlash(CharSequence name) throws IOException {
        return workingDirectory.resolve(unresolved(GoString.of(name)));
    }

    /** A URI is the one way to give the JDK the very bytes of a name. */
    static Path unresolved(GoString name) throws IOException {
        if (name.isEmpty() || Strings.indexByte(name, 0) >= 0) {
            throw (name.isEmpty() ? Errno.NOT_FOUND : Errno.INVALID).exception();
        }
        if (!POSIX || name.toString().chars().allMatch(c -> c < Utf8.RUNE_SELF)) {
            try {
                return Path.of(name.toString());
            } catch (java.nio.file.InvalidPathException e) {
                throw Errno.INVALID.exception();
            }
        }
        Path path = Path.of(name.at(0) == '/' ? "/" : "");
        for (GoString part : Strings.fieldsFuncSeq(name, r -> r == '/')) {
            String escaped = HexFormat.of().withPrefix("%").formatHex(part.toByteArray());
            path = path.resolve(Path.of(URI.create("file:///" + escaped)).getFileName());
        }
        return path;
    }

    /** The bytes of an absolute path. */
    static GoString name(Path path) {
        if (!POSIX) {
            return GoString.of(path.toString());
        }
        String escaped = path.toUri().getRawPath();
        int end = escaped.length() > 1 && escaped.endsWith("/") ? escaped.length() - 1 : escaped.length();
        Strings.Builder name = new Strings.Builder();
        for (int i = 0; i < end; i += escaped.charAt(i) == '%' ? 3 : 1) {
            name.writeByte(
                    escaped.charAt(i) == '%' ? HexFormat.fromHexDigits(escaped, i + 1, i + 3) : escaped.charAt(i));
        }
        return name.string();
    }

    static GoString base(GoString name) {
        GoString trimmed = Strings.trimRight(name, "/");
        return trimmed.isEmpty()
                ? name.to(Math.min(name.len(), 1))
                : trimmed.from(Strings.lastIndexByte(trimmed, '/') + 1);
    }

    static GoString join(CharSequence dir, CharSequence name) {
        return GoString.of(dir).concat(endsInSlash(dir) ? "" : "/", name);
    }

    /** The permissions to create a file with, which the umask then narrows. */
    static FileAttribute<?>[] creation(long perm) {
        return POSIX
                ? new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(permissions(perm))}
                : new FileAttribute<?>[0];
    }

    static void chmod(Path path, long mode) throws IOException {
        if (POSIX) {
            Files.setAttribute(path, "unix:mode", Modes.toUnix(mode));
        } else {
            Files.setAttribute(path, "dos:readonly", (mode & 0200) == 0);
        }
    }

    static long mode(Path path, BasicFileAttributes basic, LinkOption... options) throws IOException {
        if (POSIX) {
            return Modes.fromUnix((Integer) Files.getAttribute(path, "unix:mode", options));
        }
        long kind = basic.isDirectory() ? Fs.MODE_DIR | 0111 : basic.isSymbolicLink() ? Fs.MODE_SYMLINK : 0;
        return kind | (Files.isWritable(path) ? 0666 : 0444);
    }

    private static Set<PosixFilePermission> permissions(long perm) {
        return PosixFilePermissions.fromString(
                FileMode.string(FileMode.perm(perm)).from(1).toString());
    }
}
