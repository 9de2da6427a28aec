package dev.goslice.checker.finding;

import java.util.List;

/**
 * One bug.
 *
 * @param message names the victim and the fix, without the rule's name
 * @param fixes alternatives that each remove the bug, best first
 */
public record Finding(
        String rule, Severity severity, String message, Span span, List<Related> related, List<Fix> fixes) {

    /** Another place involved in the bug, in the same file. */
    public record Related(Span span, String message) {}
}
