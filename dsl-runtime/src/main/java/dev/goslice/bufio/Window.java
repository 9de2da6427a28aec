package dev.goslice.bufio;

import dev.goslice.ByteSlice;
import dev.goslice.Go;
import dev.goslice.GoError;
import dev.goslice.Transfer;
import dev.goslice.io.Io;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A buffer, of which the bytes from {@code start} to {@code end} have been read in but not yet handed out. */
abstract class Window {
    Io.@Nullable Reader source;
    ByteSlice buffer = Go.nil(Go.BYTE);
    int start;
    int end;

    /** What the source's last read returned. */
    @Nullable
    GoError failure;

    final ByteSlice unread() {
        return buffer.slice(start, end);
    }

    /** Moves the unread bytes to the front of a buffer, which may be the present one. */
    final void moveTo(ByteSlice target) {
        end = Go.copy(target, unread());
        start = 0;
        buffer = target;
    }

    final Transfer readSource(ByteSlice into) {
        return Objects.requireNonNull(source).read(into);
    }
}
