package dev.goslice;

/** The runtime's own errors. Being values, two of them with the same text are equal. */
@GoName("runtime.errorString")
record RuntimeFault(String message) implements RuntimeError {
    @Override
    public GoString error() {
        return GoString.of(message);
    }

    @Override
    public void runtimeError() {}

    @Override
    public String toString() {
        return message;
    }
}
