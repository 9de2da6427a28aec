package dev.goslice.checker.observers;

import dev.goslice.checker.observers.Collision.Fate;
import dev.goslice.checker.summary.Evidence;
import dev.goslice.checker.summary.Evidence.Fact;
import dev.goslice.checker.summary.Step;
import dev.goslice.checker.symbolic.Cell;
import dev.goslice.checker.symbolic.Chain;
import dev.goslice.checker.symbolic.Exit;
import dev.goslice.checker.symbolic.Exit.Held;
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
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * For StaleAppend: finds the harm that a later call will do. When a path leaves its method, each of the caller's fields
 * has a place where its next append will write. A header that gets out and reaches past that place will be overwritten.
 */
public final class NextCalls implements Observer {
    /** By field: elements that are kept, and that the same method cuts the field back past. */
    public final Map<String, Victim> cutBack = new LinkedHashMap<>();

    /** By field: elements that are kept in a container, and are safe until some method cuts the field back. */
    public final Map<String, Victim> kept = new LinkedHashMap<>();

    private final Machine machine;
    private final Evidence evidence;
    private final Overwrites overwrites;

    /** The arrays that the caller's objects came with, and that any path has spliced. */
    private final Set<Obj> spliced = new LinkedHashSet<>();

    NextCalls(Machine machine, Evidence evidence, Overwrites overwrites) {
        this.machine = machine;
        this.evidence = evidence;
        this.overwrites = overwrites;
    }

    @Override
    public void spliced(State path, Splice splice, Slice result) {
        Obj array = splice.operand().array();
        if (array.input && array.fieldName() != null) {
            spliced.add(array);
        }
        if (machine.step == null && splice.isAppend() && splice.operand() == array.slice && array.field() != null) {
            evidence.add(Fact.APPENDED, subject(array), splice.anchor());
        }
    }

    /** In {@code rows[i + 1] = append(rows[i], x)} each row is extended only once. */
    private static boolean isNextInLine(@Nullable Cell cell, Obj entry) {
        return cell != null
                && cell.key() instanceof Linear target
                && entry.key instanceof Linear source
                && target.differsByConstantFrom(source);
    }

    @Override
    public void left(Exit exit) {
        for (Held held : exit.headers) {
            Obj array = held.slice().array();
            Slice field = array.input && array.field() != null ? leftInPlaceOf(array, exit) : null;
            if (field != null && held.way() != Use.RETURNED && !field.limit.equals(field.end)) {
                noteForOtherMethods(held, field, exit.state);
            }
        }
        for (Obj array : spliced) {
            Slice field = leftInPlaceOf(array, exit);
            Chain<Splice> splices = exit.state.splicesOf(array);
            if (field != null && splices != null) {
                checkOwnSplices(field, splices, exit);
            }
        }
    }

    /** The header that the next call will find where this one found the array, if it is still of that array. */
    private static @Nullable Slice leftInPlaceOf(Obj array, Exit exit) {
        Slice header = Machine.asKnownSlice(exit.successor(array));
        return header != null && header.array() == array ? header : null;
    }

    /** The next call of the same method makes the same splices, on what this one left. */
    private void checkOwnSplices(Slice field, Chain<Splice> splices, Exit exit) {
        State path = exit.state;
        Obj array = field.array();
        Slice entry = Objects.requireNonNull(array.slice);
        if (field == entry && array.contentRead && !path.hasRemovedFrom(Objects.requireNonNull(array.parent))) {
            overwrites.read(path, Read.whole(entry, Use.LEFT_IN_FIELD, null));
        }
        List<Splice> newestFirst = new ArrayList<>();
        for (Chain<Splice> chain = splices; chain != null; chain = chain.older()) {
            newestFirst.add(chain.head());
        }
        Linear firstWrite = newestFirst.get(newestFirst.size() - 1).from();
        boolean followsEnd = firstWrite.growsWith(entry.end);
        Linear nextWrite = firstWrite.plus(followsEnd ? field.end.minus(entry.end) : field.offset);
        boolean forks = followsEnd && path.facts.atMost(field.end, nextWrite);
        for (Held held : exit.headers) {
            Slice slice = held.slice();
            if (slice.array() != array
                    || slice.born == 0
                    || isFieldItself(held, field)
                    || path.facts.atMost(slice.end, nextWrite)) {
                continue;
            }
            boolean lasts = held.way() == Use.LEFT_IN_CONTAINER;
            if (lasts ? held.owner() != array.parent || !isNextInLine(held.cell(), array) : forks) {
                report(
                        firstPast(nextWrite, newestFirst, path),
                        new Victim(slice, held.cell(), null),
                        lasts ? Fate.KEPT_BEFORE_NEXT_CALL : Fate.RETURNED_BEFORE_NEXT_CALL);
            }
        }
    }

    private static boolean isFieldItself(Held held, Slice field) {
        return held.slice() == field && held.cell() != null && held.cell().key().equals(field.array().key);
    }

    private static Splice firstPast(Linear index, List<Splice> newestFirst, State path) {
        int position = newestFirst.size() - 1;
        while (position > 0 && path.facts.atMost(newestFirst.get(position).to(), index)) {
            position--;
        }
        return newestFirst.get(position);
    }

    private void report(Splice splice, Victim victim, Fate fate) {
        if (splice.has(Step.REPORTED)) {
            return;
        }
        Premise premise = Premise.of(splice, victim.slice().generation);
        if (!splice.has(Step.FORK) && !splice.isDirect()) {
            premise = new Premise(
                    premise.spareFields(),
                    premise.spareEntries(),
                    List.of(splice.site().anchor()));
        }
        overwrites.report(splice, victim, fate, null, premise);
        // A result that is only returned does harm if a caller holds on to it, and callers in sight will show that.
        boolean certain = fate == Fate.KEPT_BEFORE_NEXT_CALL || machine.body.exported;
        machine.mark(splice.site(), Step.FORK | (certain ? Step.REPORTED : 0));
    }

    /** Keeping, cutting back and appending can each be in a method of its own, so they meet only as evidence. */
    private void noteForOtherMethods(Held held, Slice field, State path) {
        Obj owner = Objects.requireNonNull(held.owner());
        String subject = subject(field.array());
        Victim victim = new Victim(held.slice(), held.cell(), null);
        boolean isCut = field.cutFrom != null && field.cutFrom == field.parent;
        if (isFieldItself(held, field) && held.way() == Use.LEFT_IN_FIELD) {
            if (isCut) {
                evidence.add(Fact.TRIMMED, subject, ";" + String.join(";", resetFields(path)) + ";");
            }
        } else if (isCut && !path.facts.atMost(held.slice().end, field.end)) {
            if (held.way() == Use.LEFT_IN_CONTAINER || owner.origin == Obj.Origin.LOCAL) {
                evidence.add(Fact.CUT_BACK, subject, machine.body.key);
                cutBack.putIfAbsent(subject, victim);
            }
        } else if (held.way() == Use.LEFT_IN_CONTAINER
                && !held.slice().length().isZero()
                && path.facts.atMost(field.end, held.slice().end)
                && holderOf(owner) != null) {
            evidence.add(Fact.KEPT, subject, machine.body.key + ';' + holderOf(owner));
            kept.putIfAbsent(subject, victim);
        }
    }

    /** The fields that a path assigns or empties. An arena cuts its buffer back and drops what was kept in one go. */
    private Set<String> resetFields(State path) {
        Set<String> fields = new TreeSet<>();
        for (Obj input : machine.changedInputs()) {
            for (Cell cell : path.cellsOf(input)) {
                if (cell.key() instanceof String assigned) {
                    fields.add(assigned);
                }
            }
            if (path.hasRemovedFrom(input)) {
                fields.add(String.valueOf(holderOf(input)));
            }
        }
        return fields;
    }

    private static @Nullable String holderOf(Obj container) {
        Obj found = container.copyOf == null ? container : container.copyOf;
        return found.field() != null || found.parent == null ? found.field() : holderOf(found.parent);
    }

    private String subject(Obj array) {
        return Observations.subject(Objects.requireNonNull(array.field()), machine.body);
    }

    @Override
    public boolean hasComplaint() {
        return !cutBack.isEmpty() || !kept.isEmpty();
    }
}
