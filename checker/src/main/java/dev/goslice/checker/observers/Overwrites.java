package dev.goslice.checker.observers;

import dev.goslice.checker.ir.Keys;
import dev.goslice.checker.ir.Site;
import dev.goslice.checker.observers.Collision.Fate;
import dev.goslice.checker.summary.Evidence;
import dev.goslice.checker.summary.Step;
import dev.goslice.checker.symbolic.Chain;
import dev.goslice.checker.symbolic.Exit;
import dev.goslice.checker.symbolic.Facts;
import dev.goslice.checker.symbolic.Horizon;
import dev.goslice.checker.symbolic.Linear;
import dev.goslice.checker.symbolic.Machine;
import dev.goslice.checker.symbolic.Obj;
import dev.goslice.checker.symbolic.Observer;
import dev.goslice.checker.symbolic.Read;
import dev.goslice.checker.symbolic.Slice;
import dev.goslice.checker.symbolic.Splice;
import dev.goslice.checker.symbolic.State;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** For StaleAppend: finds the splices that wrote over elements which a path then uses. */
public final class Overwrites implements Observer {
    /** Collisions at one site can rest on different premises; a few of them are enough. */
    private static final int PER_SITE = 4;

    public final Map<Site, List<Collision>> collisions = new LinkedHashMap<>();

    private final Machine machine;
    private final Evidence evidence;
    private final Marks marks;

    /** The arrays that the caller's objects came with, and that any path has spliced. */
    private final Set<Obj> splicedFields = new LinkedHashSet<>();

    /** The headers that were taken to look at what a splice wrote, with the time of that splice. */
    private final Map<Slice, Integer> adopted = new HashMap<>();

    Overwrites(Machine machine, Evidence evidence, Marks marks) {
        this.machine = machine;
        this.marks = marks;
        this.evidence = evidence;
    }

    @Override
    public void resliced(State path, Slice slice, Slice result) {
        Chain<Splice> splices = path.splicesOf(slice.array());
        if (splices == null || splices.head().time() <= result.born) {
            return;
        }
        boolean isFront = result.cutFrom == slice && result.offset.equals(slice.offset);
        // Appends to a view of a Go array are meant to show in it, and so in the views taken later.
        boolean adopts = result.ofArray || isFront && Idioms.asksForWhatWasWritten(path.facts, splices.head(), result);
        adopted.put(result, adopts ? splices.head().time() : expectedSince(slice));
    }

    @Override
    public void spliced(State path, Splice splice, Slice result) {
        Obj array = splice.operand().array();
        if (array.input && array.fieldName() != null) {
            splicedFields.add(array);
        }
    }

    /** A field that keeps its header while its elements are written over will be read again, as it was in this call. */
    @Override
    public void left(Exit exit) {
        for (Obj array : splicedFields) {
            Obj holder = Objects.requireNonNull(array.parent);
            if (array.slice != null
                    && array.contentRead
                    && Machine.asKnownSlice(exit.successor(array)) == array.slice
                    && !exit.state.hasRemovedFrom(holder)
                    && !Idioms.returnsNextValueOf(holder, exit)) {
                read(exit.state, Read.whole(array.slice, Read.Use.LEFT_IN_FIELD, null));
            }
        }
    }

    /** The time after which a splice changes the elements behind their holder's back. */
    private int expectedSince(Slice slice) {
        return adopted.isEmpty() ? slice.born : adopted.getOrDefault(slice, slice.born);
    }

    @Override
    public void read(State path, Read read) {
        Slice slice = read.slice();
        Chain<Splice> splices = path.splicesOf(slice.array());
        if (splices == null || read.use() == Read.Use.LEFT_IN_FIELD && Idioms.isScratch(slice, splices.head())) {
            return;
        }
        Splice last = splices.head();
        Splice first = null;
        int since = expectedSince(slice);
        for (int hops = 0; splices != null && splices.head().time() > since && hops < Horizon.ANCESTRY; hops++) {
            machine.lookCloser();
            first = harms(splices.head(), read, path.facts) && !machine.isKnownToCallee(splices.head(), slice)
                    ? splices.head()
                    : first;
            splices = splices.older();
        }
        if (first != null && !first.has(Step.REPORTED) && !slice.isBlank()) {
            Fate fate = switch (read.use()) {
                case LOOKED_AT -> isRangedDelete(first, last, read) ? Fate.RANGED : Fate.READ;
                case EXTENDED -> Fate.READ;
                case RETURNED -> Fate.RETURNED;
                case LEFT_IN_FIELD, LEFT_IN_CONTAINER -> Fate.KEPT;
            };
            report(
                    blamed(first, slice),
                    Victim.of(read, path, machine),
                    fate,
                    machine.instruction.site,
                    Premise.of(first, slice.generation));
            marks.add(first.site(), Step.REPORTED);
        }
    }

    /** An append that writes over its own result within one call is at fault whatever that call was given. */
    private Splice blamed(Splice splice, Slice victim) {
        Splice earlier = victim.lastSplice();
        Site origin = splice.origin();
        boolean repeated = earlier != null
                && earlier.site().equals(splice.site())
                && earlier.anchor().equals(splice.anchor())
                && !splice.has(Step.IN_LOOP)
                && !splice.replacesOperand();
        // Only the method's own class is sure to be in its file.
        return repeated && origin != null && Keys.owner(splice.anchor()).equals(Keys.owner(machine.body.key))
                ? splice.madeAt(origin, splice.originSubject())
                : splice;
    }

    /** Whether the loop that reads made the delete, and carries its result on to the next one. */
    private static boolean isRangedDelete(Splice delete, Splice last, Read read) {
        Slice shortened = last.operand().cutFrom;
        return delete.has(Step.DELETES)
                && delete.time() > read.loopEntered()
                && (delete.replacesOperand()
                        || shortened != null
                                && shortened.madeBy == delete
                                && last.site().equals(delete.site()));
    }

    boolean harms(Splice splice, Read read, Facts facts) {
        Slice slice = read.slice();
        return facts.mayOverlap(splice.from(), splice.to(), slice.offset, slice.end)
                && facts.mayOverlap(splice.from(), splice.to(), read.from(), read.to())
                && !splice.operand().startsAfter(slice.end)
                && !slice.startsAfter(splice.to())
                && (read.index() == null || reachesIndex(splice, read, read.index(), facts))
                && !Idioms.isAheadOfFilter(facts, splice, slice)
                && !Idioms.fills(splice.operand(), slice);
    }

    /** A splice made during the loop that reads counts only once it has reached the loop's index. */
    private boolean reachesIndex(Splice splice, Read read, Linear index, Facts facts) {
        if (Idioms.filtersInPlace(splice, read.slice(), machine.loopEntryTimes.get(0))) {
            return facts.atMost(splice.from(), index) && facts.less(index, splice.to());
        }
        if (splice.time() <= read.loopEntered()) {
            return true;
        }
        // An index that we have lost count of is taken to be ahead of the writes; a write at an unknown place is not.
        boolean counted = index.differsByConstantFrom(read.slice().offset);
        return !facts.atMost(splice.to(), index)
                && (counted ? !facts.less(index, splice.from()) : facts.atMost(splice.from(), index));
    }

    void report(Splice splice, Victim victim, Fate fate, @Nullable Site use, Premise premise) {
        if (splice.has(Step.FORK) && splice.origin() == null && machine.knowledge.isCompiled(splice.anchor())) {
            // The file that has the fork reports it.
            evidence.add(Evidence.Fact.HARMFUL_FORK, splice.anchor());
            return;
        }
        // A recursive call only runs the method's own append again.
        Site origin = splice.origin();
        Site site = origin != null && (splice.has(Step.FORK) || origin.isIn(machine.body)) ? origin : splice.site();
        List<Collision> atSite = collisions.get(site);
        if (atSite == null) {
            atSite = new ArrayList<>(1);
            collisions.put(site, atSite);
        }
        for (Collision known : atSite) {
            if (known.fate() == fate && known.premise().equals(premise)) {
                return;
            }
        }
        // Any other account of such a delete would advise a copy, which does not mend it.
        if (atSite.size() < PER_SITE || fate == Fate.RANGED) {
            atSite.add(
                    fate == Fate.RANGED ? 0 : atSite.size(), new Collision(site, splice, victim, fate, use, premise));
        }
    }

    @Override
    public boolean hasComplaint() {
        return !collisions.isEmpty() || evidence.hasAny(Evidence.Fact.HARMFUL_FORK);
    }
}
