package dev.goslice.port.front;

/** The Go code could not be loaded. The message names the cause in the user's terms. */
public final class LoadException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public LoadException(String message) {
        super(message);
    }

    LoadException(String message, Throwable cause) {
        super(message, cause);
    }
}
