package dev.goslice.checker.observers;

import dev.goslice.checker.ir.Instruction;
import dev.goslice.checker.ir.Limit;
import dev.goslice.checker.ir.Site;
import dev.goslice.checker.summary.Step;
import dev.goslice.checker.symbolic.Chain;
import dev.goslice.checker.symbolic.ElementWrite;
import dev.goslice.checker.symbolic.Fit;
import dev.goslice.checker.symbolic.Generation;
import dev.goslice.checker.symbolic.Linear;
import dev.goslice.checker.symbolic.Machine;
import dev.goslice.checker.symbolic.Observer;
import dev.goslice.checker.symbolic.Read;
import dev.goslice.checker.symbolic.Slice;
import dev.goslice.checker.symbolic.Splice;
import dev.goslice.checker.symbolic.State;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** For StaleAlias: finds the writes that a reader may miss, or see by accident, depending on whether an append moved. */
public final class LostWrites implements Observer {
    public final Map<Site, LostWrite> found = new LinkedHashMap<>();

    private final Machine machine;
    private final Overwrites overwrites;
    private final Marks marks;
    private final Set<Site> callsWithOtherResults = new HashSet<>();

    LostWrites(Machine machine, Overwrites overwrites, Marks marks) {
        this.machine = machine;
        this.marks = marks;
        this.overwrites = overwrites;
    }

    @Override
    public void spliced(State path, Splice splice, Slice result) {
        if (machine.step != null && !machine.instruction.has(Instruction.SLICE)) {
            callsWithOtherResults.add(splice.site());
        }
    }

    @Override
    public void read(State path, Read read) {
        Generation reader = read.slice().generation;
        Chain<ElementWrite> writes = path.writesSinceMove(reader);
        for (int hops = 0; writes != null && hops < Limit.CELLS.value; writes = writes.older(), hops++) {
            ElementWrite write = writes.head();
            Generation writer = write.through().generation;
            Generation readerThen = reader.asOf(write.time());
            if (writer == readerThen) {
                continue;
            }
            machine.lookCloser();
            Generation ahead = readerThen.branchOf(writer);
            Generation move = ahead != null ? ahead : writer.branchOf(readerThen);
            if (move != null
                    && !move.cause().has(Step.REPORTED)
                    && !(machine.isKnownToCallee(move.cause(), read.slice())
                            && machine.isKnownToCallee(move.cause(), write.through()))
                    && path.facts.mayOverlap(write.from(), write.to(), read.from(), read.to())
                    && mayHaveMoved(path, move.cause(), write.from(), write.to())
                    && mayHaveMoved(path, move.cause(), read.from(), read.to())) {
                report(move.cause(), write, Victim.of(read, path, machine), ahead != null);
            }
        }
    }

    /** Only the elements that were there before the move exist on both sides of it. */
    private static boolean mayHaveMoved(State path, Splice move, Linear from, Linear to) {
        return path.facts.mayOverlap(from, to, move.operand().offset, move.from());
    }

    /** A program that keeps one slice wants the write seen. One that keeps two does not, and that is a StaleAppend. */
    private void report(Splice move, ElementWrite write, Victim reader, boolean throughView) {
        Premise premise = Premise.of(move, move.operand().generation);
        if (move.replacesOperand()) {
            LostWrite lost = new LostWrite(move, write, reader, throughView, premise);
            found.putIfAbsent(lost.site(), lost);
            marks.add(move.site(), Step.REPORTED);
        } else if (move.fit() == Fit.MAYBE && !mayReplaceOperand(move, write)) {
            overwrites.report(move, reader, Collision.Fate.SHARED, write.site(), premise);
            marks.add(move.site(), Step.REPORTED);
        }
    }

    /** Calls that give their slice among other results hide whether it replaces the operand, as a parser's usually does. */
    private boolean mayReplaceOperand(Splice move, ElementWrite write) {
        return callsWithOtherResults.contains(move.site()) && callsWithOtherResults.contains(write.site());
    }

    @Override
    public boolean hasComplaint() {
        return !found.isEmpty();
    }
}
