package dev.goslice;

/** An error that is only its text. As in Go, each equals only itself. */
@GoName("errors.errorString")
final class MessageError extends AbstractError {
    private final GoString s;

    MessageError(GoString message) {
        this.s = message;
    }

    @Override
    public GoString error() {
        return s;
    }
}
