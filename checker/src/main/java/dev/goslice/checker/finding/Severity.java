package dev.goslice.checker.finding;

/** How a rule's findings are reported. */
public enum Severity {
    OFF,
    WARNING,
    ERROR
}
