package dev.goslice.checker.symbolic;

import dev.goslice.checker.ir.Expr;
import dev.goslice.checker.ir.Site;
import org.jspecify.annotations.Nullable;

/**
 * A value that the method stored in an object.
 *
 * @param key a field's key, which is a string, or an index or map key
 * @param capture the expression that was stored
 * @param holder the expression that named the container
 * @param site the store, or the call that led to it
 */
public record Cell(
        Object key,
        Value value,
        int time,
        @Nullable Expr capture,
        @Nullable Expr holder,
        @Nullable Site site) {
    public boolean isField() {
        return key instanceof String;
    }

    static int indexOf(Cell[] cells, Object key) {
        int index = cells.length - 1;
        while (index >= 0 && !cells[index].key().equals(key)) {
            index--;
        }
        return index;
    }
}
