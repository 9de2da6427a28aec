package dev.goslice.cli.report;

import java.io.PrintStream;

/** Standard output or standard error, and whether a person is watching it. */
public record Output(PrintStream stream, boolean isTerminal) {}
