package dev.goslice.cli.source;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.function.Supplier;

/** Input that goslice cannot work with. The message is for the user and names the cause. */
public final class InputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public InputException(String message) {
        super(message);
    }

    /** Calls a parser whose {@link IllegalArgumentException} has a message that is fit for users. */
    public static <T> T ifIllegal(Supplier<T> parser) {
        try {
            return parser.get();
        } catch (IllegalArgumentException e) {
            throw new InputException(String.valueOf(e.getMessage()));
        }
    }

    static InputException cannot(String verb, Path path, IOException cause) {
        return new InputException("cannot " + verb + " " + SourceFile.nameOf(path) + ": " + reason(cause));
    }

    private static String reason(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        }
        return cause instanceof FileSystemException e && e.getReason() != null ? e.getReason() : cause.toString();
    }
}
