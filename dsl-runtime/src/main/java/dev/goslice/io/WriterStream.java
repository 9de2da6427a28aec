package dev.goslice.io;

import java.io.OutputStream;

/**
 * Both a Go writer and a Java stream, as {@code Bytes.Buffer} and {@code Strings.Builder} are. A method with an
 * overload for each of the two has a third for this class, so that the call is not ambiguous.
 */
public abstract class WriterStream extends OutputStream implements Io.Writer {
    /** For subclasses. */
    protected WriterStream() {}
}
