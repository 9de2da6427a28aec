package dev.goslice.port.emit;

/** Gives up on the statement or variable at hand. The message tells the user why. */
final class Untranslatable extends RuntimeException {
    private static final long serialVersionUID = 1;

    Untranslatable(String reason) {
        super(reason, null, false, false);
    }
}
