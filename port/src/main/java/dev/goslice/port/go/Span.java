package dev.goslice.port.go;

/** A stretch of a Go file, as offsets in bytes and as lines. */
public record Span(int start, int end, int line, int endLine) {
    public boolean contains(int offset) {
        return start <= offset && offset < end;
    }
}
