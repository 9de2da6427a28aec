package dev.goslice.effects;

import java.util.List;

/**
 * One row of the table. The masks add to what the operation itself implies.
 *
 * @param writes the operands whose elements are written in place
 * @param keeps the operands that operand 0, or else the result, goes on holding
 * @param escapes the operands that Go's escape analysis sends to the heap
 * @param quirks what else matters to Go's escape analysis, and to nothing but that
 */
public record Effect(Operation operation, Operands writes, Operands keeps, Operands escapes, List<Quirk> quirks) {
    public Effect(Operation operation, Operands writes, Operands keeps, Operands escapes) {
        this(operation, writes, keeps, escapes, List.of());
    }
}
