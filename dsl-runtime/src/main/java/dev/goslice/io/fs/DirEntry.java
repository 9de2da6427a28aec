package dev.goslice.io.fs;

import dev.goslice.GoName;
import dev.goslice.GoString;
import dev.goslice.Result;
import org.jspecify.annotations.Nullable;

/** Go's {@code fs.DirEntry}, which is also {@code os.DirEntry}: a name in a directory. */
@GoName("fs.DirEntry")
public interface DirEntry {
    /** The name, without the directory's. */
    GoString name();

    /** Whether it is a directory. A symbolic link is not followed. */
    boolean isDir();

    /** The bits of its {@link FileMode} that tell its kind. */
    long type();

    /** Looks at the file. A symbolic link is not followed. */
    Result<@Nullable FileInfo> info();
}
