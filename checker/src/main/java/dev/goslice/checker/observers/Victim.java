package dev.goslice.checker.observers;

import dev.goslice.checker.ir.Expr;
import dev.goslice.checker.symbolic.Cell;
import dev.goslice.checker.symbolic.Machine;
import dev.goslice.checker.symbolic.Read;
import dev.goslice.checker.symbolic.Slice;
import dev.goslice.checker.symbolic.State;
import org.jspecify.annotations.Nullable;

/**
 * The slice that comes to harm, with what there is to call it by.
 *
 * @param cell the field, element or entry that holds it
 * @param name the expression by which it is used
 */
public record Victim(
        Slice slice, @Nullable Cell cell, @Nullable Expr name) {
    static Victim of(Read read, State path, Machine machine) {
        return new Victim(read.slice(), read.cell(), machine.subject(path, read.slice()));
    }
}
