package dev.goslice.checker.observers;

import dev.goslice.checker.ir.Keys;
import dev.goslice.checker.ir.Limit;
import dev.goslice.checker.ir.Site;
import dev.goslice.checker.observers.Collision.Fate;
import dev.goslice.checker.summary.MethodSummary;
import dev.goslice.checker.summary.Step;
import dev.goslice.checker.summary.Trace;
import dev.goslice.checker.symbolic.Cell;
import dev.goslice.checker.symbolic.Exit;
import dev.goslice.checker.symbolic.Exit.Held;
import dev.goslice.checker.symbolic.LaterCall;
import dev.goslice.checker.symbolic.Linear;
import dev.goslice.checker.symbolic.Machine;
import dev.goslice.checker.symbolic.Obj;
import dev.goslice.checker.symbolic.Observer;
import dev.goslice.checker.symbolic.Read;
import dev.goslice.checker.symbolic.Read.Use;
import dev.goslice.checker.symbolic.Slice;
import dev.goslice.checker.symbolic.Splice;
import dev.goslice.checker.symbolic.State;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * For StaleAppend: finds the harm that later calls do. A path that lets out a slice of one of its caller's fields is
 * continued with the calls that could come next, on the same objects, to see whether one of them writes over that slice.
 */
public final class NextCalls implements Observer {
    private final Machine machine;
    private final Overwrites overwrites;
    private final Marks marks;

    /** Slices that an append of this method made, and slices that an object of the caller's now keeps. */
    private final List<Loose> made = new ArrayList<>();

    private final List<Loose> kept = new ArrayList<>();

    private int callsTried;

    /** A header that gets out on a path, and the header of the same array that the path leaves in the field. */
    private record Loose(Exit exit, Held held, Slice field, Site site) {
        Victim victim() {
            return new Victim(held.slice(), held.cell(), null);
        }
    }

    /** A splice of a later call, and the step of that call's trace which made it. */
    private record Write(Splice splice, Step step) {}

    NextCalls(Machine machine, Overwrites overwrites, Marks marks) {
        this.machine = machine;
        this.overwrites = overwrites;
        this.marks = marks;
    }

    @Override
    public void left(Exit exit) {
        for (Held held : exit.headers) {
            Slice slice = held.slice();
            Obj array = slice.array();
            Slice field = array.input && array.fieldName() != null ? Machine.asKnownSlice(exit.successor(array)) : null;
            Cell cell = held.cell();
            if (field == null
                    || field.array() != array
                    || slice == field && cell != null && cell.key().equals(array.key)) {
                continue;
            }
            Splice append = slice.lastSplice();
            if (append != null && !isNextInLine(held, array)) {
                made.add(new Loose(exit, held, field, append.site()));
            }
            if (cell != null && cell.site() != null && array.field() != null && isKept(held, field, exit.state)) {
                kept.add(new Loose(exit, held, field, cell.site()));
            }
        }
    }

    /** In {@code rows[i + 1] = append(rows[i], x)} each row is extended only once. */
    private static boolean isNextInLine(Held held, Obj entry) {
        return held.owner() == entry.parent
                && held.cell() != null
                && held.cell().key() instanceof Linear target
                && entry.key instanceof Linear source
                && target.differsByConstantFrom(source);
    }

    /** A view in a field is replaced when it is due, unless it is the part that a new object has taken over. */
    private static boolean isKept(Held held, Slice field, State path) {
        return held.way() == Use.LEFT_IN_CONTAINER
                || held.way() == Use.LEFT_IN_FIELD
                        && Objects.requireNonNull(held.owner()).origin == Obj.Origin.LOCAL
                        && field.cutFrom != null
                        && !path.facts.atMost(held.slice().end, field.end);
    }

    /** Calls the method itself once more. */
    void callAgain(List<Trace> traces) {
        for (Loose loose : made) {
            Listener listener = new Listener(loose);
            for (Exit later : mayCall() ? listener.call.again(loose.exit, traces) : List.<Exit>of()) {
                Write write = listener.harmOn(later);
                boolean lasts = loose.held.way() == Use.LEFT_IN_CONTAINER;
                if (write != null
                        && (lasts || extendsField(listener.writesOn(later).get(0).splice, loose, later))) {
                    report(write, loose.victim(), lasts ? Fate.KEPT_BEFORE_NEXT_CALL : Fate.RETURNED_BEFORE_NEXT_CALL);
                    kept.removeIf(other -> lasts && other.field.array() == loose.field.array());
                }
            }
        }
        made.clear();
    }

    /** A method that refills its buffer only lends what it returns. One that extends a field seems to give it away. */
    private static boolean extendsField(Splice first, Loose loose, Exit later) {
        return first.operand().cutFrom == loose.field.cutFrom
                && later.state.facts.atMost(loose.field.end, first.from());
    }

    private void report(Write write, Victim victim, Fate fate) {
        Site site = write.step.site();
        if (site == null || !site.isIn(machine.body)) {
            return;
        }
        Splice splice = write.splice.madeAt(site, write.step.capture());
        Premise premise = Premise.of(splice, victim.slice().generation);
        if (!splice.has(Step.FORK) && !splice.isDirect()) {
            premise = new Premise(premise.spareFields(), premise.spareEntries(), List.of(site.anchor()));
        }
        overwrites.report(splice, victim, fate, null, premise);
        // A result that is only returned does harm if a caller holds on to it, and callers in sight will show that.
        boolean certain = fate == Fate.KEPT_BEFORE_NEXT_CALL || machine.body.exported;
        marks.add(site, Step.FORK | (certain ? Step.REPORTED : 0));
    }

    /**
     * Tries each of some other methods after this one, and each pair of them, on the slices that this one keeps.
     *
     * @param methods gives those that may cut or extend a field
     */
    public List<Refill> callOthers(Function<String, List<MethodSummary>> methods) {
        Map<String, Refill> refills = new LinkedHashMap<>();
        for (Loose loose : kept) {
            String field = Objects.requireNonNull(loose.field.array().field());
            Write write = refills.containsKey(field)
                    ? null
                    : firstHarm(loose.exit, methods.apply(field), new Listener(loose), 2);
            if (write != null) {
                Site append = placeInOwnClass(write.step);
                refills.put(
                        field, new Refill(append == null ? loose.site : append, append != null, field, loose.victim()));
            }
        }
        return List.copyOf(refills.values());
    }

    private @Nullable Write firstHarm(Exit exit, List<MethodSummary> methods, Listener listener, int calls) {
        Loose loose = listener.loose;
        Obj array = loose.field.array();
        List<Exit> exposed = new ArrayList<>();
        for (MethodSummary method : methods) {
            for (Exit later : mayCall() ? listener.call.reaching(array, exit, method) : List.<Exit>of()) {
                if (!later.stillHolds(loose.held)) {
                    continue;
                }
                Write write = listener.harmOn(later);
                if (write != null) {
                    return write;
                }
                Slice field = Machine.asKnownSlice(later.successor(array));
                if (calls > 1
                        && field != null
                        && field.array() == array
                        && !later.state.facts.atMost(loose.held.slice().end, field.end)) {
                    exposed.add(later);
                }
            }
        }
        for (Exit later : exposed) {
            Write write = firstHarm(later, methods, listener, calls - 1);
            if (write != null) {
                return write;
            }
        }
        return null;
    }

    /** Only the method's own class is sure to be in its file, wherever the others are moved. */
    private @Nullable Site placeInOwnClass(Step step) {
        String owner = Keys.owner(machine.body.key);
        if (step.has(Step.REASSIGNS_SHARED)
                && step.origin() != null
                && Keys.owner(step.name()).equals(owner)) {
            return step.origin();
        }
        return step.site() != null && Keys.owner(step.site().anchor()).equals(owner) ? step.site() : null;
    }

    private boolean mayCall() {
        return !machine.knowledge.limits().isReached(Limit.LATER_CALLS, callsTried++);
    }

    @Override
    public boolean hasComplaint() {
        return !made.isEmpty() || !kept.isEmpty();
    }

    /** Hears the splices of the later calls. */
    private final class Listener implements Observer {
        final Loose loose;
        final LaterCall call;
        private final Map<Splice, Step> steps = new IdentityHashMap<>();

        Listener(Loose loose) {
            this.loose = loose;
            this.call = new LaterCall(machine, loose.site, this);
        }

        @Override
        public void spliced(State path, Splice splice, Slice result) {
            steps.put(splice, Objects.requireNonNull(machine.step));
        }

        /** Those that one path made in the loose slice's array, oldest first. */
        List<Write> writesOn(Exit later) {
            List<Write> writes = new ArrayList<>();
            for (var chain = later.state.splicesOf(loose.field.array()); chain != null; chain = chain.older()) {
                Step step = steps.get(chain.head());
                if (step == null) {
                    break;
                }
                writes.add(0, new Write(chain.head(), step));
            }
            return writes;
        }

        @Nullable
        Write harmOn(Exit later) {
            Read read = Read.whole(loose.held.slice(), loose.held.way(), null);
            for (Write write : writesOn(later)) {
                if (overwrites.harms(write.splice, read, later.state.facts)) {
                    return write.step.has(Step.REPORTED) ? null : write;
                }
            }
            return null;
        }
    }
}
