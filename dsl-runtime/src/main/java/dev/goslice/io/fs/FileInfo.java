package dev.goslice.io.fs;

import dev.goslice.GoName;
import dev.goslice.GoString;
import dev.goslice.time.Time;
import org.jspecify.annotations.Nullable;

/** Go's {@code fs.FileInfo}, which is also {@code os.FileInfo}: what a file was like when it was looked at. */
@GoName("fs.FileInfo")
public interface FileInfo {
    /** The last part of its name. */
    GoString name();

    /** Its length in bytes. */
    long size();

    /** Its {@link FileMode}. */
    long mode();

    /** When it was last written. */
    Time modTime();

    /** Whether it is a directory. */
    boolean isDir();

    /** What the information came from: for a file of {@code Os}, its {@code BasicFileAttributes}. */
    @Nullable
    Object sys();
}
