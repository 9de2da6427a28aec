package dev.goslice.io;

import dev.goslice.Errors;
import dev.goslice.GoError;

/** The arithmetic of {@link Io.Seeker#seek}. */
final class Seeking {
    static final GoError ERR_WHENCE = Errors.newError("Seek: invalid whence");
    static final GoError ERR_OFFSET = Errors.newError("Seek: invalid offset");

    private Seeking() {}

    static boolean isWhence(long whence) {
        return whence >= Io.SEEK_START && whence <= Io.SEEK_END;
    }

    static long origin(long whence, long start, long current, long end) {
        return whence == Io.SEEK_START ? start : whence == Io.SEEK_CURRENT ? current : end;
    }
}
