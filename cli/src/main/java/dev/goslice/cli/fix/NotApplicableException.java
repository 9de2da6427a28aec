package dev.goslice.cli.fix;

/** An edit does not fit the code that it points at, or gets in the way of another. */
final class NotApplicableException extends Exception {
    private static final long serialVersionUID = 1;

    static void require(boolean condition) throws NotApplicableException {
        if (!condition) {
            throw new NotApplicableException();
        }
    }
}
