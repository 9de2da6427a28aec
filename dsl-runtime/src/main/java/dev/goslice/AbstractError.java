package dev.goslice;

/** A base for errors, which makes Java print their message as Go does. It adds no field to a struct. */
public abstract class AbstractError implements GoError {
    /** For subclasses. */
    protected AbstractError() {}

    /** The message, decoded. */
    @Override
    public String toString() {
        return error().toString();
    }
}
