package dev.goslice.cli.compile;

/** An error of javac's own, at an offset in its file. */
public record CompileError(int offset, String message) {}
