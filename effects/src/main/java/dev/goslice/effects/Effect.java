package dev.goslice.effects;

import java.util.List;

/**
 * One row of the table of {@link Effects}. The sets of operands add to what the operation itself implies.
 *
 * @param writes the operands whose elements are written in place
 * @param keeps the operands that the receiver, or a static method's result, still refers to after the call
 * @param escapes the operands that Go's escape analysis sends to the heap
 * @param quirks further facts that matter only to Go's escape analysis
 */
public record Effect(Operation operation, Operands writes, Operands keeps, Operands escapes, List<Quirk> quirks) {
    public Effect(Operation operation, Operands writes, Operands keeps, Operands escapes) {
        this(operation, writes, keeps, escapes, List.of());
    }
}
