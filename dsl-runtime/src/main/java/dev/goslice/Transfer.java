package dev.goslice;

import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** The results of a read or a write: how many bytes it moved, and the error that stopped it, if any. */
public record Transfer(int n, @Nullable GoError err) {
    /** Writes bytes that no string shares, since a stream is free to change the array it is given. */
    static Transfer write(OutputStream out, GoString bytes) {
        try {
            out.write(bytes.array, bytes.offset, bytes.len);
            return new Transfer(bytes.len, null);
        } catch (IOException e) {
            return new Transfer(0, Errors.from(e));
        }
    }
}
