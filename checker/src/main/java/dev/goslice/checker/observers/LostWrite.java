package dev.goslice.checker.observers;

import dev.goslice.checker.ir.Site;
import dev.goslice.checker.symbolic.ElementWrite;
import dev.goslice.checker.symbolic.Splice;

/**
 * A write and a read that an append may have left on different arrays.
 *
 * @param throughView whether it is the write that uses the view or pointer from before the append, and not the read
 */
public record LostWrite(Splice move, ElementWrite write, Victim reader, boolean throughView, Premise premise) {
    public Site site() {
        return throughView ? write.site() : move.site();
    }
}
