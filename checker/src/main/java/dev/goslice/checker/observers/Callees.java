package dev.goslice.checker.observers;

import dev.goslice.checker.summary.Evidence;
import dev.goslice.checker.summary.Step;
import dev.goslice.checker.symbolic.Fit;
import dev.goslice.checker.symbolic.Machine;
import dev.goslice.checker.symbolic.Observer;
import dev.goslice.checker.symbolic.Slice;
import dev.goslice.checker.symbolic.Splice;
import dev.goslice.checker.symbolic.State;

/** Notes what a method shows of its callees, which can clear them of a suspicion that they raised on their own. */
final class Callees implements Observer {
    private final Machine machine;
    private final Evidence evidence;

    Callees(Machine machine, Evidence evidence) {
        this.machine = machine;
        this.evidence = evidence;
    }

    @Override
    public void called(String method, boolean inFull) {
        evidence.add(Evidence.Fact.REPLAYED, method);
        if (!inFull) {
            evidence.add(Evidence.Fact.REPLAYED_IN_PART, method);
        }
    }

    @Override
    public void spliced(State path, Splice splice, Slice result) {
        Slice slice = splice.operand();
        boolean passedOn = slice.canonical() != slice && slice.isOfInput() && !machine.body.exported;
        // Room that a loop in the callee happened to free first says nothing of its other rounds.
        boolean freedByCallee =
                splice.has(Step.IN_LOOP) && slice.cutFrom != null && slice.cut == null && splice.fit() == Fit.STAYS;
        if (machine.step != null && !passedOn && !freedByCallee) {
            evidence.add(Evidence.Fact.FIT, splice.anchor(), splice.fit().name());
        }
    }
}
