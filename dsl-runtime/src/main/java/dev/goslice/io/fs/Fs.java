package dev.goslice.io.fs;

import dev.goslice.Errors;
import dev.goslice.GoError;

/** The errors and mode bits of Go's {@code io/fs} package. Test for an error with {@code Errors.is}. */
public final class Fs {
    /** An argument, such as a file that was never opened, makes no sense. */
    public static final GoError ERR_INVALID = Errors.newError("invalid argument");

    /** Access was refused. */
    public static final GoError ERR_PERMISSION = Errors.newError("permission denied");

    /** The file exists already. */
    public static final GoError ERR_EXIST = Errors.newError("file already exists");

    /** There is no such file. */
    public static final GoError ERR_NOT_EXIST = Errors.newError("file does not exist");

    /** The file has been closed. */
    public static final GoError ERR_CLOSED = Errors.newError("file already closed");

    /** A directory. */
    public static final long MODE_DIR = 1L << 31;

    /** A file that can only be appended to. */
    public static final long MODE_APPEND = 1L << 30;

    /** A file for exclusive use. */
    public static final long MODE_EXCLUSIVE = 1L << 29;

    /** A temporary file. */
    public static final long MODE_TEMPORARY = 1L << 28;

    /** A symbolic link. */
    public static final long MODE_SYMLINK = 1L << 27;

    /** A device. */
    public static final long MODE_DEVICE = 1L << 26;

    /** A named pipe. */
    public static final long MODE_NAMED_PIPE = 1L << 25;

    /** A socket. */
    public static final long MODE_SOCKET = 1L << 24;

    /** The setuid bit. */
    public static final long MODE_SETUID = 1L << 23;

    /** The setgid bit. */
    public static final long MODE_SETGID = 1L << 22;

    /** A character device. */
    public static final long MODE_CHAR_DEVICE = 1L << 21;

    /** The sticky bit. */
    public static final long MODE_STICKY = 1L << 20;

    /** A file of no known kind. */
    public static final long MODE_IRREGULAR = 1L << 19;

    /** The bits that tell the kind of a file. */
    public static final long MODE_TYPE =
            MODE_DIR | MODE_SYMLINK | MODE_NAMED_PIPE | MODE_SOCKET | MODE_DEVICE | MODE_CHAR_DEVICE | MODE_IRREGULAR;

    /** The nine permission bits. */
    public static final long MODE_PERM = 0777;

    private Fs() {}
}
