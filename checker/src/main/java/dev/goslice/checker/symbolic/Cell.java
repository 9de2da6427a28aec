package dev.goslice.checker.symbolic;

import dev.goslice.checker.ir.Expr;
import org.jspecify.annotations.Nullable;

/**
 * A value that the method stored in an object.
 *
 * @param key a field's key, which is a string, or an index or map key
 * @param capture the expression that was stored
 * @param holder the expression that named the container
 */
record Cell(
        Object key,
        Value value,
        int time,
        @Nullable Expr capture,
        @Nullable Expr holder) {
    boolean isField() {
        return key instanceof String;
    }
}
