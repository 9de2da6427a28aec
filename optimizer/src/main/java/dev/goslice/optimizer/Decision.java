package dev.goslice.optimizer;

/**
 * One thing that the pass decided, and why.
 *
 * @param sourceFile the name of the source file, without its folder
 * @param line the line in that file, or 0 if the class was compiled without line numbers
 */
public record Decision(String sourceFile, int line, String text) {}
