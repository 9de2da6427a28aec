package dev.goslice.os;

import dev.goslice.io.fs.FileMode;
import dev.goslice.io.fs.Fs;

/** Converts between Go's file modes and those of Unix. */
final class Modes {
    private static final int KIND = 0170000;
    private static final int STICKY = 01000;
    private static final int SETGID = 02000;
    private static final int SETUID = 04000;

    private Modes() {}

    static int toUnix(long mode) {
        return (int) FileMode.perm(mode)
                | ((mode & Fs.MODE_STICKY) == 0 ? 0 : STICKY)
                | ((mode & Fs.MODE_SETGID) == 0 ? 0 : SETGID)
                | ((mode & Fs.MODE_SETUID) == 0 ? 0 : SETUID);
    }

    static long fromUnix(int mode) {
        long kind = switch (mode & KIND) {
            case 0010000 -> Fs.MODE_NAMED_PIPE;
            case 0020000 -> Fs.MODE_DEVICE | Fs.MODE_CHAR_DEVICE;
            case 0040000 -> Fs.MODE_DIR;
            case 0060000 -> Fs.MODE_DEVICE;
            case 0120000 -> Fs.MODE_SYMLINK;
            case 0140000 -> Fs.MODE_SOCKET;
            default -> 0;
        };
        return kind
                | FileMode.perm(mode)
                | ((mode & STICKY) == 0 ? 0 : Fs.MODE_STICKY)
                | ((mode & SETGID) == 0 ? 0 : Fs.MODE_SETGID)
                | ((mode & SETUID) == 0 ? 0 : Fs.MODE_SETUID);
    }
}
