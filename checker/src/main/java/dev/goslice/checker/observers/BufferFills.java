package dev.goslice.checker.observers;

import dev.goslice.checker.ir.Site;
import dev.goslice.checker.symbolic.Chain;
import dev.goslice.checker.symbolic.Exit;
import dev.goslice.checker.symbolic.Fit;
import dev.goslice.checker.symbolic.Linear;
import dev.goslice.checker.symbolic.Machine;
import dev.goslice.checker.symbolic.Observer;
import dev.goslice.checker.symbolic.Slice;
import dev.goslice.checker.symbolic.Splice;
import dev.goslice.checker.symbolic.State;
import java.util.LinkedHashMap;
import java.util.Map;

/** For DiscardedAppend: an append whose result nobody sees still has a point if it is run to fill a buffer. */
public final class BufferFills implements Observer {
    public final Always fillBuffer = new Always();

    private final Machine machine;

    /** The appends that write over a slice in use, which has a point only if they replace all of it. */
    private final Map<Site, Slice> rewritten = new LinkedHashMap<>();

    BufferFills(Machine machine) {
        this.machine = machine;
    }

    @Override
    public void spliced(State path, Splice splice, Slice result) {
        if (!machine.discarded.contains(splice.site())) {
            return;
        }
        Slice buffer = splice.operand().cutFrom;
        if (Idioms.isRoom(splice.operand())) {
            fillBuffer.note(splice.site(), true);
        } else if (buffer != null && splice.isAppend() && fits(splice, buffer)) {
            fillBuffer.note(splice.site(), true);
            if (buffer.array().contentRead) {
                rewritten.put(splice.site(), buffer);
            }
        } else {
            fillBuffer.note(splice.site(), false);
        }
    }

    /** A buffer that was made with a length is taken to be long enough. */
    private static boolean fits(Splice splice, Slice buffer) {
        return splice.fit() == Fit.STAYS || splice.fit() == Fit.MAYBE && Zeros.areInFrontOf(buffer);
    }

    @Override
    public void left(Exit exit) {
        for (Map.Entry<Site, Slice> rewrite : rewritten.entrySet()) {
            Slice whole = rewrite.getValue();
            Chain<Splice> splices = exit.state.splicesOf(whole.array());
            Linear filled = splices == null ? whole.offset : splices.head().to();
            fillBuffer.note(rewrite.getKey(), exit.state.facts.equal(filled, whole.end));
        }
    }
}
