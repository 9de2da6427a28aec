package dev.goslice.checker.ir;

/**
 * A run of consecutive blocks, from a header to {@code last}.
 *
 * @param firstOfBody the blocks before this one test the loop's condition
 */
public record Loop(int firstOfBody, int last) {}
