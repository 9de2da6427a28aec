package dev.goslice.os;

import dev.goslice.ByteSlice;
import dev.goslice.Errors;
import dev.goslice.Fmt;
import dev.goslice.Go;
import dev.goslice.GoError;
import dev.goslice.GoSlice;
import dev.goslice.GoString;
import dev.goslice.Lookup;
import dev.goslice.Result;
import dev.goslice.Strings;
import dev.goslice.internal.GoProcess;
import dev.goslice.internal.Raw;
import dev.goslice.io.fs.DirEntry;
import dev.goslice.io.fs.FileInfo;
import dev.goslice.io.fs.FileMode;
import dev.goslice.io.fs.Fs;
import dev.goslice.io.fs.PathError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The everyday parts of Go's {@code os} package, with the errors that Go gives on Linux. A mode or permission is a
 * {@code long}, as {@link FileMode} explains, and most errors are {@link PathError}s.
 */
public final class Os {
    static final String STDIN_NAME = "/dev/stdin";
    static final String STDOUT_NAME = "/dev/stdout";

    /** Standard input, read through {@code System.in}. */
    public static final File STDIN = standard(STDIN_NAME);

    /** Standard output, written through {@code System.out} and flushed at once. */
    public static final File STDOUT = standard(STDOUT_NAME);

    /** Standard error, written through {@code System.err} and flushed at once. */
    public static final File STDERR = standard("/dev/stderr");

    /** An argument, such as a file that was never opened, makes no sense. */
    public static final GoError ERR_INVALID = Fs.ERR_INVALID;

    /** Access was refused. */
    public static final GoError ERR_PERMISSION = Fs.ERR_PERMISSION;

    /** The file exists already. */
    public static final GoError ERR_EXIST = Fs.ERR_EXIST;

    /** There is no such file. */
    public static final GoError ERR_NOT_EXIST = Fs.ERR_NOT_EXIST;

    /** The file has been closed. */
    public static final GoError ERR_CLOSED = Fs.ERR_CLOSED;

    /** Open for reading. */
    public static final int O_RDONLY = 0;

    /** Open for writing. */
    public static final int O_WRONLY = 1;

    /** Open for reading and writing. */
    public static final int O_RDWR = 2;

    /** Create the file if there is none. */
    public static final int O_CREATE = 0x40;

    /** With {@link #O_CREATE}, fail if the file exists. */
    public static final int O_EXCL = 0x80;

    /** Empty the file. */
    public static final int O_TRUNC = 0x200;

    /** Write at the end. */
    public static final int O_APPEND = 0x400;

    /** Wait for each write to reach the device. */
    public static final int O_SYNC = 0x101000;

    /** The nine permission bits. The other mode bits are in {@link Fs}. */
    public static final long MODE_PERM = Fs.MODE_PERM;

    /** The character that separates the directories in a name. */
    public static final int PATH_SEPARATOR = '/';

    /** The character that separates the names in a list such as {@code PATH}. */
    public static final int PATH_LIST_SEPARATOR = ':';

    /** The file that discards what is written. */
    public static final GoString DEV_NULL = GoString.of("/dev/null");

    private static final GoError ERR_SETENV = Fmt.errorf("setenv: %w", Errno.INVALID);

    private static @Nullable GoSlice<GoString> args;

    private Os() {}

    /** The results of {@link #pipe}. */
    public record Ends(
            @Nullable File r, @Nullable File w, @Nullable GoError err) {}

    /** Go's {@code os.Args}: the program's name, and then the arguments given to {@code Go.run}. */
    public static synchronized GoSlice<GoString> args() {
        if (args == null) {
            List<GoString> given = Launch.arguments(GoProcess.arguments());
            args = Go.make(Go.GO_STRING, given.size() + 1);
            args.set(0, GoString.of("main"));
            for (int i = 0; i < given.size(); i++) {
                args.set(i + 1, given.get(i));
            }
        }
        return args.from(0);
    }

    /** {@code os.Args = arguments}. */
    public static synchronized void setArgs(GoSlice<GoString> arguments) {
        args = arguments.from(0);
    }

    /** Ends the program at once. Deferred calls do not run. */
    public static void exit(long code) {
        GoProcess.exit((int) code);
    }

    /** The number of this process. */
    public static long getpid() {
        return ProcessHandle.current().pid();
    }

    /** The value of an environment variable, which is empty if there is none. */
    public static GoString getenv(CharSequence key) {
        return lookupEnv(key).value();
    }

    /** The value of an environment variable, and whether there is one. */
    public static Lookup<GoString> lookupEnv(CharSequence key) {
        GoString value = Environment.get(GoString.of(key));
        return new Lookup<>(value == null ? GoString.EMPTY : value, value != null);
    }

    /** Sets a variable for the functions here. {@code System.getenv} does not see it. */
    public static @Nullable GoError setenv(CharSequence key, CharSequence value) {
        if (key.isEmpty() || Strings.containsAny(key, "=\0") || Strings.contains(value, "\0")) {
            return ERR_SETENV;
        }
        Environment.set(GoString.of(key), GoString.of(value));
        return null;
    }

    /** Removes a variable. It cannot fail. */
    public static @Nullable GoError unsetenv(CharSequence key) {
        Environment.remove(GoString.of(key));
        return null;
    }

    /** Removes every variable. */
    public static void clearenv() {
        Environment.clear();
    }

    /** A new slice of the variables, each as {@code key=value}. */
    public static GoSlice<GoString> environ() {
        return Environment.list();
    }

    /** Replaces each {@code $name} and <code>${name}</code> with what {@code mapping} gives for the name. */
    public static GoString expand(CharSequence s, Function<GoString, GoString> mapping) {
        return Expansion.expand(GoString.of(s), mapping);
    }

    /** As {@link #expand}, with the environment's variables. One that is not set is empty. */
    public static GoString expandEnv(CharSequence s) {
        return expand(s, Os::getenv);
    }

    /** The working directory. */
    public static Result<GoString> getwd() {
        return new Result<>(Names.name(Names.workingDirectory), null);
    }

    /** Changes the directory that relative names here start from. Java's own classes do not see the change. */
    public static @Nullable GoError chdir(CharSequence dir) {
        return Names.attempt("chdir", dir, Names::enter);
    }

    /** Opens a file for reading. The file is null if there is an error. */
    public static Result<@Nullable File> open(CharSequence name) {
        return openFile(name, O_RDONLY, 0);
    }

    /** Opens a file for reading and writing, emptied or newly made. */
    public static Result<@Nullable File> create(CharSequence name) {
        return openFile(name, O_RDWR | O_CREATE | O_TRUNC, 0666);
    }

    /** Opens a file as the {@code O_} flags say. A new one gets {@code perm}, less the umask. */
    public static Result<@Nullable File> openFile(CharSequence name, long flag, long perm) {
        if ((flag & O_CREATE) != 0 && Names.endsInSlash(name)) {
            return Names.none(new PathError("open", name, Errno.IS_DIRECTORY));
        }
        return Names.<File>find("open", name, path -> new File(name, new DiskFile(path, flag, perm)));
    }

    /** A new slice of a file's contents. */
    public static Result<ByteSlice> readFile(CharSequence name) {
        Result<@Nullable File> opened = open(name);
        File file = opened.value();
        if (file == null) {
            return new Result<>(Go.nil(Go.BYTE), opened.err());
        }
        try {
            return FileOperations.readAll(file);
        } finally {
            file.close();
        }
    }

    /** Replaces a file's contents. A new one gets {@code perm}, less the umask. */
    public static @Nullable GoError writeFile(CharSequence name, GoSlice<Byte> data, long perm) {
        ByteSlice bytes = Raw.ACCESS.bytes(data);
        Result<@Nullable File> opened = openFile(name, O_WRONLY | O_CREATE | O_TRUNC, perm);
        File file = opened.value();
        if (file == null) {
            return opened.err();
        }
        GoError writing = file.write(bytes).err();
        GoError closing = file.close();
        return writing != null ? writing : closing;
    }

    /** A pipe of the operating system: what is written to {@code w} can be read from {@code r}. */
    public static Ends pipe() {
        try {
            java.nio.channels.Pipe pipe = java.nio.channels.Pipe.open();
            return new Ends(
                    new File("|0", new Descriptor.PipeEnd(pipe.source())),
                    new File("|1", new Descriptor.PipeEnd(pipe.sink())),
                    null);
        } catch (IOException e) {
            return new Ends(null, null, Fmt.errorf("pipe2: %w", Errno.of(e)));
        }
    }

    /** Removes a file or an empty directory. */
    public static @Nullable GoError remove(CharSequence name) {
        return Names.attempt("remove", name, Files::delete);
    }

    /** Removes a file, or a directory with all that is in it. It is no error if there is none. */
    public static @Nullable GoError removeAll(CharSequence path) {
        return path.isEmpty() ? null : FileOperations.removeAll(GoString.of(path));
    }

    /** Gives a file another name, replacing any file that has it. The error is a {@link LinkError}. */
    public static @Nullable GoError rename(CharSequence oldpath, CharSequence newpath) {
        try {
            FileOperations.rename(oldpath, newpath);
            return null;
        } catch (IOException e) {
            return new LinkError("rename", oldpath, newpath, Errno.of(e));
        }
    }

    /** Makes a directory. */
    public static @Nullable GoError mkdir(CharSequence name, long perm) {
        try {
            Files.createDirectory(Names.ignoringSlash(name), Names.creation(perm));
            return null;
        } catch (IOException e) {
            return new PathError("mkdir", name, Errno.of(e));
        }
    }

    /** Makes a directory and any that are missing above it. It is no error if it exists. */
    public static @Nullable GoError mkdirAll(CharSequence path, long perm) {
        return FileOperations.mkdirAll(GoString.of(path), perm);
    }

    /** Looks at a file, following symbolic links. */
    public static Result<@Nullable FileInfo> stat(CharSequence name) {
        return Status.look("stat", name);
    }

    /** Looks at a file, or at a symbolic link itself. */
    public static Result<@Nullable FileInfo> lstat(CharSequence name) {
        return Names.endsInSlash(name)
                ? Status.look("lstat", name)
                : Status.look("lstat", name, LinkOption.NOFOLLOW_LINKS);
    }

    /** Whether two results of {@link #stat} are about one file. */
    public static boolean sameFile(@Nullable FileInfo fi1, @Nullable FileInfo fi2) {
        return fi1 instanceof Status first && fi2 instanceof Status second && first.isSameFile(second);
    }

    /** A new slice of the entries of a directory, sorted by name. */
    public static Result<GoSlice<DirEntry>> readDir(CharSequence name) {
        return Names.ask("open", name, Go.nil(Status.ENTRY), path -> {
            List<Status> found = Status.list(path);
            found.sort(Comparator.comparing(Status::name));
            GoSlice<DirEntry> entries = Go.make(Status.ENTRY, 0);
            for (Status each : found) {
                entries = entries.append(new Status.Entry(GoString.of(name), each));
            }
            return entries;
        });
    }

    /** Cuts a file, or fills it with zeros, to this size. */
    public static @Nullable GoError truncate(CharSequence name, long size) {
        return size < 0
                ? new PathError("truncate", name, Errno.INVALID)
                : Names.attempt("truncate", name, path -> {
                    DiskFile file = new DiskFile(path, O_WRONLY, 0);
                    try {
                        file.truncate(size);
                    } finally {
                        file.close();
                    }
                });
    }

    /** Makes {@code newname} a symbolic link to {@code oldname}. The error is a {@link LinkError}. */
    public static @Nullable GoError symlink(CharSequence oldname, CharSequence newname) {
        try {
            Files.createSymbolicLink(Names.path(newname), Names.unresolved(GoString.of(oldname)));
            return null;
        } catch (IOException e) {
            return new LinkError("symlink", oldname, newname, Errno.of(e));
        }
    }

    /** The user's home directory, which is {@code HOME}. */
    public static Result<GoString> userHomeDir() {
        GoString home = getenv("HOME");
        return new Result<>(home, home.isEmpty() ? Errors.newError("$HOME is not defined") : null);
    }

    /** Sets a file's permissions. */
    public static @Nullable GoError chmod(CharSequence name, long mode) {
        return Names.attempt("chmod", name, path -> Names.chmod(path, mode));
    }

    /** The directory for temporary files: {@code TMPDIR}, or else the JVM's. */
    public static GoString tempDir() {
        GoString chosen = getenv("TMPDIR");
        return chosen.isEmpty() ? GoString.of(System.getProperty("java.io.tmpdir")) : chosen;
    }

    /** Opens a new file in {@code dir}, or {@link #tempDir} if that is empty. A number replaces the pattern's last star. */
    public static Result<@Nullable File> createTemp(CharSequence dir, CharSequence pattern) {
        return FileOperations.makeTemporary(
                "createtemp", dir, pattern, Names::none, name -> openFile(name, O_RDWR | O_CREATE | O_EXCL, 0600));
    }

    /** As {@link #createTemp}, but makes a directory and returns its name. */
    public static Result<GoString> mkdirTemp(CharSequence dir, CharSequence pattern) {
        return FileOperations.makeTemporary(
                "mkdirtemp", dir, pattern, err -> new Result<>(GoString.EMPTY, err), name -> {
                    GoError err = mkdir(name, 0700);
                    if (isNotExist(err)) {
                        // Go blames the directory above, if that is what is missing.
                        GoError above = stat(dir.isEmpty() ? tempDir() : dir).err();
                        err = isNotExist(above) ? above : err;
                    }
                    return new Result<>(err == null ? name : GoString.EMPTY, err);
                });
    }

    /** Whether an error of this package says that there is no such file. {@code Errors.is} also sees wrapped ones. */
    public static boolean isNotExist(@Nullable GoError err) {
        return says(err, ERR_NOT_EXIST);
    }

    /** Whether an error of this package says that the file exists. */
    public static boolean isExist(@Nullable GoError err) {
        return says(err, ERR_EXIST);
    }

    /** Whether an error of this package says that access was refused. */
    public static boolean isPermission(@Nullable GoError err) {
        return says(err, ERR_PERMISSION);
    }

    /** Whether {@code c} separates the directories in a name. */
    public static boolean isPathSeparator(int c) {
        return c == PATH_SEPARATOR;
    }

    private static boolean says(@Nullable GoError err, GoError target) {
        GoError cause = err instanceof PathError || err instanceof LinkError ? err.unwrap() : err;
        return cause == target || cause instanceof Errno errno && errno.is(target);
    }

    private static File standard(String device) {
        return new File(device, new Descriptor.Standard(device));
    }
}
