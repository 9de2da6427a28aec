package dev.goslice.checker.observers;

import dev.goslice.checker.ir.Body;
import dev.goslice.checker.ir.Keys;
import dev.goslice.checker.ir.Site;
import dev.goslice.checker.summary.Evidence;
import dev.goslice.checker.summary.Knowledge;
import dev.goslice.checker.summary.Trace;
import dev.goslice.checker.symbolic.Budget;
import dev.goslice.checker.symbolic.Explorer;
import dev.goslice.checker.symbolic.Machine;
import dev.goslice.checker.symbolic.Observer;
import java.util.List;
import java.util.Set;

/** What the observers saw in one method. Some of it becomes a finding only in the light of all methods' evidence. */
public final class Observations {
    public final Evidence evidence = new Evidence();
    public final Overwrites overwrites;
    public final NextCalls nextCalls;
    public final LostWrites lostWrites;
    public final BufferFills bufferFills;
    public final EmptyCopies emptyCopies;
    public final NilMaps nilMaps;

    private final Marks marks = new Marks();
    private final Observer[] all;

    /** A method's summary, and what was seen in making it. */
    public record Explored(Explorer.Result paths, Observations observed) {}

    private Observations(Machine machine) {
        overwrites = new Overwrites(machine, evidence, marks);
        nextCalls = new NextCalls(machine, overwrites, marks);
        lostWrites = new LostWrites(machine, overwrites, marks);
        bufferFills = new BufferFills(machine);
        emptyCopies = new EmptyCopies(machine);
        nilMaps = new NilMaps(machine);
        all = new Observer[] {
            overwrites,
            nextCalls,
            lostWrites,
            bufferFills,
            emptyCopies,
            nilMaps,
            new Zeros(machine, evidence),
            new Callees(machine, evidence)
        };
    }

    /** Explores a method, whose {@code discarded} calls have results that nobody sees. */
    public static Explored explore(Body body, Knowledge knowledge, Set<Site> discarded) {
        for (Budget budget = new Budget(!discarded.isEmpty()); ; budget = budget.larger()) {
            Machine machine = new Machine(body, knowledge, discarded, budget);
            Observations observed = new Observations(machine);
            Explorer.Result paths = Explorer.explore(machine, observed.all);
            if (paths != null) {
                observed.evidence.remove(
                        Evidence.Fact.ZEROS_COUNTED, observed.evidence.subjects(Evidence.Fact.ZEROS_USED));
                observed.nextCalls.callAgain(observed.marks.applyTo(paths.traces()));
                List<Trace> traces = observed.marks.applyTo(paths.traces());
                return new Explored(new Explorer.Result(traces, paths.partial(), paths.wrapsAppend()), observed);
            }
        }
    }

    /** Whether any of this could become a finding. */
    public boolean hasComplaint() {
        for (Observer observer : all) {
            if (observer.hasComplaint()) {
                return true;
            }
        }
        return !nilMaps.writesToFields.isEmpty();
    }

    /** The key under which evidence about a field is added up. Every pointer has the same field, so those go by class. */
    static String subject(String field, Body method) {
        return field.startsWith("#") ? Keys.owner(method.key) + field : field;
    }
}
