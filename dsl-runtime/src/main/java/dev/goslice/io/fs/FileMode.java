package dev.goslice.io.fs;

import dev.goslice.Boxed;
import dev.goslice.Fmt;
import dev.goslice.Go;
import dev.goslice.GoString;
import dev.goslice.SpecializedType;
import dev.goslice.Uint32Slice;

/** Go's {@code fs.FileMode}, which is also {@code os.FileMode}. A mode is a {@code long}; this class has its methods. */
public final class FileMode extends Boxed<Long> implements Fmt.Stringer {
    /** The Go type. */
    public static final SpecializedType<Long, Uint32Slice> TYPE = Go.named(Go.UINT32, "fs.FileMode", FileMode::new);

    /** The letters of the mode bits, from the highest down. */
    private static final String KINDS = "dalTLDpSugct?";

    private static final String PERMISSIONS = "rwxrwxrwx";

    /** The mode as an interface holds it. */
    public FileMode(long value) {
        super(TYPE, value);
    }

    /** Whether it is that of a directory. */
    public static boolean isDir(long m) {
        return (m & Fs.MODE_DIR) != 0;
    }

    /** Whether it is that of an ordinary file. */
    public static boolean isRegular(long m) {
        return type(m) == 0;
    }

    /** The permission bits. */
    public static long perm(long m) {
        return m & Fs.MODE_PERM;
    }

    /** The bits that tell the kind of file. */
    public static long type(long m) {
        return m & Fs.MODE_TYPE;
    }

    /** The mode as {@code ls} shows it, such as {@code drwxr-xr-x}. */
    public static GoString string(long m) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < KINDS.length(); i++) {
            text.append((m & Fs.MODE_DIR >> i) == 0 ? "" : KINDS.substring(i, i + 1));
        }
        text.append(text.isEmpty() ? "-" : "");
        for (int i = 0; i < PERMISSIONS.length(); i++) {
            text.append((m & 0400 >> i) == 0 ? '-' : PERMISSIONS.charAt(i));
        }
        return GoString.of(text);
    }

    @Override
    public GoString string() {
        return string(value);
    }
}
