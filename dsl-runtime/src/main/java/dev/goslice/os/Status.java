package dev.goslice.os;

import dev.goslice.Fmt;
import dev.goslice.Go;
import dev.goslice.GoName;
import dev.goslice.GoString;
import dev.goslice.GoType;
import dev.goslice.Result;
import dev.goslice.Strings;
import dev.goslice.io.fs.DirEntry;
import dev.goslice.io.fs.FileInfo;
import dev.goslice.io.fs.FileMode;
import dev.goslice.time.Time;
import java.io.IOException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What {@link Os#stat} found. */
@GoName("os.fileStat")
final class Status implements FileInfo {
    static final GoType<FileInfo> INFO = Go.interfaceType(FileInfo.class, "fs.FileInfo");
    static final GoType<DirEntry> ENTRY = Go.interfaceType(DirEntry.class, "fs.DirEntry");

    private final GoString name;
    private final long mode;
    private final long size;
    private final BasicFileAttributes attributes;

    Status(GoString name, Path path, LinkOption... options) throws IOException {
        this.name = Names.base(name);
        attributes = Names.attributes(path, options);
        mode = Names.mode(path, attributes, options);
        size = attributes.size();
    }

    Status(GoString name, Status earlier, long size) {
        this.name = Names.base(name);
        this.size = size;
        attributes = earlier.attributes;
        mode = earlier.mode;
    }

    /** A name in a directory, and the kind of file that it had then. */
    @GoName("os.unixDirent")
    static final class Entry implements DirEntry, Fmt.Stringer {
        private final GoString directory;
        private final Status found;

        Entry(GoString directory, Status found) {
            this.directory = directory;
            this.found = found;
        }

        @Override
        public GoString name() {
            return found.name;
        }

        @Override
        public boolean isDir() {
            return found.isDir();
        }

        @Override
        public long type() {
            return FileMode.type(found.mode);
        }

        @Override
        public Result<@Nullable FileInfo> info() {
            return Os.lstat(directory.concat("/", name()));
        }

        @Override
        public GoString string() {
            return Strings.trimSuffix(FileMode.string(type()), "---------").concat(" ", name(), isDir() ? "/" : "");
        }
    }

    static Result<@Nullable FileInfo> look(String op, CharSequence name, LinkOption... options) {
        return Names.<FileInfo>find(op, name, path -> new Status(GoString.of(name), path, options));
    }

    /** The files in a directory, in no particular order, leaving out any that vanishes meanwhile. */
    static List<Status> list(Path directory) throws IOException {
        List<Status> all = new ArrayList<>();
        for (Path child : FileOperations.children(directory)) {
            try {
                all.add(new Status(Names.name(child), child, LinkOption.NOFOLLOW_LINKS));
            } catch (NoSuchFileException vanished) {
                continue;
            }
        }
        return all;
    }

    boolean hasIdentity() {
        return attributes.fileKey() != null;
    }

    boolean isSameFile(Status other) {
        return hasIdentity() && Objects.equals(attributes.fileKey(), other.attributes.fileKey());
    }

    @Override
    public GoString name() {
        return name;
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public long mode() {
        return mode;
    }

    @Override
    public Time modTime() {
        Instant modified = attributes.lastModifiedTime().toInstant();
        return Time.unix(modified.getEpochSecond(), modified.getNano());
    }

    @Override
    public boolean isDir() {
        return attributes.isDirectory();
    }

    @Override
    public Object sys() {
        return attributes;
    }
}
