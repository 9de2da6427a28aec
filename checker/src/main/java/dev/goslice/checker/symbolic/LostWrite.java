package dev.goslice.checker.symbolic;

import dev.goslice.checker.ir.Expr;
import dev.goslice.checker.ir.Site;
import org.jspecify.annotations.Nullable;

/**
 * A write and a read that an append may have left on different arrays.
 *
 * @param slice what the append extends, quoted
 * @param view the view or pointer that was taken before the append, quoted
 * @param throughView whether the write goes through the view; otherwise the read does
 * @param viewUse the view where it is written through
 * @param viewSource an expression that takes the view again
 */
public record LostWrite(
        Site append,
        Site write,
        String slice,
        String view,
        boolean throughView,
        @Nullable Expr viewUse,
        @Nullable Expr viewSource,
        Premise premise) {

    public Site site() {
        return throughView ? write : append;
    }
}
