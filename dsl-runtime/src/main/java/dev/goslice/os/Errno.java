package dev.goslice.os;

import dev.goslice.Errors;
import dev.goslice.GoError;
import dev.goslice.GoName;
import dev.goslice.GoString;
import dev.goslice.io.fs.Fs;
import java.io.IOException;
import java.nio.channels.ClosedChannelException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.NotLinkException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the operating system answered, in Go's words. It stands for Go's {@code syscall.Errno}. */
@GoName("syscall.Errno")
record Errno(String text) implements GoError, Errors.Is {
    static final Errno NOT_FOUND = new Errno("no such file or directory");
    static final Errno EXISTS = new Errno("file exists");
    static final Errno NOT_EMPTY = new Errno("directory not empty");
    static final Errno NOT_DIRECTORY = new Errno("not a directory");
    static final Errno IS_DIRECTORY = new Errno("is a directory");
    static final Errno DENIED = new Errno("permission denied");
    static final Errno NOT_PERMITTED = new Errno("operation not permitted");
    static final Errno INVALID = new Errno("invalid argument");
    static final Errno BAD_FILE = new Errno("bad file descriptor");
    static final Errno ILLEGAL_SEEK = new Errno("illegal seek");

    private static final Map<Class<?>, GoError> BY_EXCEPTION = Map.of(
            NoSuchFileException.class, NOT_FOUND,
            FileAlreadyExistsException.class, EXISTS,
            DirectoryNotEmptyException.class, NOT_EMPTY,
            NotDirectoryException.class, NOT_DIRECTORY,
            AccessDeniedException.class, DENIED,
            NotLinkException.class, INVALID);

    /** For other failures the JDK passes on the C library's text, which is Go's except for its capital first letter. */
    static GoError of(IOException failure) {
        if (failure instanceof ClosedChannelException) {
            return Fs.ERR_CLOSED;
        }
        String reason = failure instanceof FileSystemException named ? named.getReason() : failure.getMessage();
        String text = reason == null || reason.isEmpty() ? "input/output error" : reason;
        return BY_EXCEPTION.getOrDefault(
                failure.getClass(), new Errno(Character.toLowerCase(text.charAt(0)) + text.substring(1)));
    }

    IOException exception() {
        return new IOException(text);
    }

    @Override
    public GoString error() {
        return GoString.of(text);
    }

    @Override
    public boolean is(@Nullable GoError target) {
        return target == Fs.ERR_NOT_EXIST && equals(NOT_FOUND)
                || target == Fs.ERR_EXIST && (equals(EXISTS) || equals(NOT_EMPTY))
                || target == Fs.ERR_PERMISSION && (equals(DENIED) || equals(NOT_PERMITTED));
    }

    @Override
    public String toString() {
        return text;
    }
}
