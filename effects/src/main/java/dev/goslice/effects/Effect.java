package dev.goslice.effects;

/**
 * One row of the table. The masks add to what the operation itself implies.
 *
 * @param writes the operands whose elements are written in place
 * @param keeps the operands that operand 0, or else the result, goes on holding
 * @param escapes the operands that Go's escape analysis sends to the heap
 */
public record Effect(Operation operation, Operands writes, Operands keeps, Operands escapes) {}
