package dev.goslice;

/** Go's {@code runtime.Error}: what {@link Go#recover} gives for a panic that the language itself raised. */
@GoName("runtime.Error")
public interface RuntimeError extends GoError {
    /** Does nothing. As in Go, it only tells these errors from others. */
    void runtimeError();

    /** An error whose whole text is the message, as in {@code panic(RuntimeError.of("runtime error: …"))}. */
    static RuntimeError of(String message) {
        return new RuntimeFault(message);
    }
}
