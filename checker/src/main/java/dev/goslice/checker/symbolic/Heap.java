package dev.goslice.checker.symbolic;

import dev.goslice.checker.ir.Expr;
import dev.goslice.checker.ir.Instruction;
import dev.goslice.checker.ir.Keys;
import dev.goslice.checker.ir.Limit;
import dev.goslice.checker.summary.Step.Kind;
import dev.goslice.checker.symbolic.Obj.Origin;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The fields of objects, and the elements of slices, maps and collections. */
final class Heap {
    private final Machine machine;

    /** The caller's objects that any path has stored into. */
    final Set<Obj> changedInputs = new LinkedHashSet<>();

    /** A string constant as a key; plain strings are the keys of fields. */
    private record TextKey(String text) {}

    /** A path supposes that a key names the same entry as an older one. */
    record SameKey(Object key, Object older) {}

    Heap(Machine machine) {
        this.machine = machine;
    }

    Obj create(State state, Origin origin, Kind kind, String name) {
        Obj object = machine.object(origin);
        object.name = name;
        machine.record(state, kind, object).name = name;
        return object;
    }

    Value copyStruct(State state, Value struct) {
        Obj source = machine.object(struct);
        Obj copy = machine.object(Origin.LOCAL);
        copyContents(state, source, copy);
        machine.record(state, Kind.COPY_STRUCT, copy, struct);
        return copy;
    }

    void copyContents(State state, Obj source, Obj copy) {
        copy.copyOf = source.copyOf == null ? source : source.copyOf;
        if (state.lastRemoval.get(source) != null) {
            noteRemoval(state, copy);
        }
        Cell[] cells = state.cellsOf(source);
        if (cells.length > 0) {
            state.cells = state.cells.with(machine.serial(copy), cells);
        }
    }

    Value load(State state, Value holder, String field) {
        if (holder instanceof Reference reference) {
            machine.access.readThrough(state, reference);
        }
        Obj owner = machine.object(holder);
        Value stored = state.stored(owner, field);
        if (stored instanceof Slice && owner.input && state.hasInvoked) {
            machine.record(state, Kind.LOAD, stored, holder).name = field;
        }
        if (stored != null) {
            return stored;
        }
        Value initial = unstored(state, owner, field);
        machine.record(state, Kind.LOAD, initial, holder).name = field;
        return initial;
    }

    void store(State state, Value holder, String field, Value value) {
        if (holder instanceof Reference reference) {
            machine.access.writeThrough(state, reference);
        }
        keep(
                state,
                machine.object(holder),
                new Cell(field, value, machine.tick(), machine.capture(1), null, machine.instruction.site));
        Event event = machine.record(state, Kind.STORE, null, holder, value);
        event.name = field;
        event.capture = machine.capture(1);
    }

    /** The element under an index into the array of a slice, or under a key of any other container. */
    Value lookup(State state, Value container, Value key, boolean indexed) {
        Obj owner = machine.object(container);
        Object slot = slot(state, container, key, indexed);
        Value stored = state.stored(owner, slot);
        if (stored != null) {
            return stored;
        }
        boolean mayBeStored = false;
        for (Cell cell : state.cellsOf(owner)) {
            if (mayName(slot, cell)) {
                machine.access.readUnrecorded(state, cell);
                mayBeStored = true;
            }
        }
        Value initial = mayBeStored && owner.zeroed ? unknownEntry(state, owner, slot) : unstored(state, owner, slot);
        machine.record(state, Kind.LOOKUP, initial, container, key).number = indexed ? 1 : 0;
        return initial;
    }

    /**
     * The other ways in which a lookup can turn out: a copy of the path for each stored header that the key may name,
     * newest first. The path itself goes on as the one on which the key names none of them.
     */
    List<State> focus(State state, Value container, Value key, boolean indexed) {
        Cell[] cells = state.cellsOf(machine.object(container));
        Object slot = cells.length == 0 ? null : slot(state, container, key, indexed);
        if (slot == null || Cell.indexOf(cells, slot) >= 0) {
            return List.of();
        }
        List<State> cases = new ArrayList<>(0);
        for (int i = cells.length - 1; i >= 0; i--) {
            Cell cell = cells[i];
            if (!mayName(slot, cell)
                    || Machine.headerOf(cell.value()) == null
                    || container instanceof Slice slice && !isWithin(state, cell, slice)) {
                continue;
            }
            if (machine.knowledge.limits().isReached(Limit.ENTRIES, cases.size())) {
                break;
            }
            State same = new State(state);
            if (!(slot instanceof Linear mine && cell.key() instanceof Linear theirs)
                    || machine.replay.assumeZero(same, mine.minus(theirs))) {
                same.sameKeys = new Chain<>(new SameKey(slot, cell.key()), same.sameKeys);
                machine.distinguish(same);
                cases.add(same);
            }
        }
        return cases;
    }

    void put(State state, Value container, Value key, Value value, boolean indexed, int position) {
        Expr capture = machine.capture(position);
        Object slot = slot(state, container, key, indexed);
        keep(
                state,
                machine.object(container),
                new Cell(slot, value, machine.tick(), capture, holder(), machine.instruction.site));
        // A caller must see one entry replaced where this path did, whatever it knows of the keys.
        Value recorded = slot.equals(slot(container, key, indexed)) ? key : keyOf(state, container, slot, indexed);
        Event event = machine.record(state, Kind.PUT, null, container, recorded, value);
        event.number = indexed ? 1 : 0;
        event.capture = capture;
    }

    private static boolean mayName(Object slot, Cell cell) {
        return !cell.isField() && !areDistinct(cell.key(), slot);
    }

    void insert(State state, Value container, Value value, boolean atFront) {
        Obj owner = machine.object(container);
        if (atFront) {
            replaceCells(state, owner, shifted(state.cellsOf(owner), 1));
        }
        Object slot = atFront
                ? Linear.ZERO
                : owner.origin == Origin.LOCAL ? Linear.of(state.cellsOf(owner).length) : machine.unknown();
        if (state.stored(owner, slot) != null) {
            slot = machine.unknown();
        }
        keep(
                state,
                owner,
                new Cell(slot, value, machine.tick(), machine.capture(1), holder(), machine.instruction.site));
        if (atFront) {
            Cell[] cells = state.cellsOf(owner).clone();
            Collections.rotate(Arrays.asList(cells), 1);
            replaceCells(state, owner, cells);
        }
        Event event = machine.record(state, Kind.INSERT, null, container, value);
        event.number = atFront ? 1 : 0;
        event.capture = machine.capture(1);
    }

    private static Cell[] shifted(Cell[] cells, int distance) {
        Cell[] shifted = cells.clone();
        for (int i = 0; i < cells.length; i++) {
            Cell cell = cells[i];
            if (cell.key() instanceof Linear index) {
                shifted[i] = new Cell(
                        index.plus(distance), cell.value(), cell.time(), cell.capture(), cell.holder(), cell.site());
            }
        }
        return shifted;
    }

    Value take(State state, Value container, boolean last, boolean removes) {
        Obj owner = machine.object(container);
        Cell[] cells = state.cellsOf(owner);
        Value taken = cells.length == 0 ? machine.unknown() : cells[last ? cells.length - 1 : 0].value();
        if (removes && cells.length == 0) {
            clearCells(state, owner);
        } else if (removes && last) {
            replaceCells(state, owner, Arrays.copyOf(cells, cells.length - 1));
        } else if (removes) {
            replaceCells(state, owner, shifted(Arrays.copyOfRange(cells, 1, cells.length), -1));
        }
        machine.record(state, removes ? Kind.TAKE : Kind.PEEK, cells.length == 0 ? taken : null, container).number =
                last ? 1 : 0;
        return taken;
    }

    void clear(State state, Value container) {
        clearCells(state, machine.object(container));
        machine.record(state, Kind.CLEAR, null, container);
    }

    private void clearCells(State state, Obj owner) {
        replaceCells(state, owner, new Cell[0]);
        noteRemoval(state, owner);
    }

    private void noteRemoval(State state, Obj owner) {
        state.lastRemoval = state.lastRemoval.with(machine.serial(owner), machine.tick());
    }

    /** Code that a limit leaves out may have stored anything anywhere. Believing otherwise could cause a finding. */
    void forgetAll(State state) {
        state.cells = new ByObject<>();
        state.forgotAt = machine.tick();
        machine.distinguish(state);
        machine.lostPathsIf(true);
        machine.record(state, Kind.INVOKE, null, machine.unknown()).name = Keys.LEFT_OUT;
    }

    /** Copies the elements that are known of one slice into another. */
    void carry(State state, Slice destination, Linear at, Slice source, Cell[] sourceCells) {
        Linear shift = destination.offset.plus(at).minus(source.offset);
        for (Cell cell : sourceCells) {
            if (isWithin(state, cell, source)) {
                Object slot = cell.key() instanceof Linear index ? index.plus(shift) : machine.unknown();
                keep(
                        state,
                        destination.array(),
                        new Cell(slot, cell.value(), cell.time(), cell.capture(), holder(), machine.instruction.site));
            }
        }
        machine.record(state, Kind.CARRY, null, destination, at, source);
    }

    static boolean isWithin(State state, Cell cell, Slice slice) {
        return !(cell.key() instanceof Linear index)
                || !state.facts.less(index, slice.offset) && !state.facts.atMost(slice.end, index);
    }

    /** The number of elements of a map or collection, which is the same for as long as we see no change to it. */
    Linear size(State state, Obj container) {
        Cell[] cells = state.cellsOf(container);
        boolean changed = state.cells.get(container) != null;
        if (changed && (cells.length == 0 || !cells[cells.length - 1].isField())) {
            return machine.someLength();
        }
        return machine.slice(container).length();
    }

    /** What a field or element holds now, without counting as a read. */
    Value current(State state, Obj owner, Object key) {
        Value stored = state.stored(owner, key);
        return stored != null ? stored : unstored(state, owner, key);
    }

    private Value unstored(State state, Obj owner, Object key) {
        return state.hasRemovedFrom(owner) ? unknownEntry(state, owner, key) : initial(owner, key);
    }

    private Value initial(Obj holder, Object key) {
        Obj owner = holder.copyOf == null ? holder : holder.copyOf;
        Value member = owner.members().get(key);
        if (member == null) {
            member = owner.partsOf == null || key.equals(Keys.ERROR)
                    ? machine.member(owner, key, owner.zeroed ? Origin.ZERO : Origin.MEMBER)
                    : machine.slicing.somePart(owner.partsOf, !(key instanceof String));
            owner.members().put(key, member);
        }
        return member;
    }

    /** A field or entry that need not be what the container began with. It stays the same until the next removal. */
    private Value unknownEntry(State state, Obj owner, Object slot) {
        List<Object> key = List.of(slot, state.unknownSince(owner));
        Value member = owner.members().get(key);
        if (member == null) {
            member = machine.member(owner, slot, Origin.MEMBER);
            owner.members().put(key, member);
        }
        return member;
    }

    /** The key under which the path has the entry. */
    private Object slot(State state, Value container, Value key, boolean indexed) {
        Object slot = slot(container, key, indexed);
        Chain<SameKey> same = state.sameKeys;
        for (int hops = 0; same != null && hops < Horizon.ANCESTRY; hops++, same = same.older()) {
            if (same.head().key().equals(slot)
                    && state.stored(machine.object(container), same.head().older()) != null) {
                return same.head().older();
            }
        }
        return slot;
    }

    private Value keyOf(State state, Value container, Object slot, boolean indexed) {
        if (slot instanceof TextKey key) {
            return create(state, Origin.TEXT, Kind.TEXT, key.text());
        }
        return indexed && container instanceof Slice slice
                ? machine.number((Value) slot).minus(slice.offset)
                : (Value) slot;
    }

    private Object slot(Value container, Value key, boolean indexed) {
        if (indexed) {
            return container instanceof Slice slice ? slice.offset.plus(machine.number(key)) : machine.number(key);
        }
        if (key instanceof Obj text && text.origin == Origin.TEXT) {
            return new TextKey(text.name);
        }
        return machine.number(key);
    }

    private static boolean areDistinct(Object first, Object second) {
        return first instanceof Linear a && second instanceof Linear b
                ? a.differsByConstantFrom(b)
                : first instanceof TextKey && second instanceof TextKey;
    }

    private @Nullable Expr holder() {
        Expr destination = machine.instruction.destination;
        return destination != null || machine.step != null ? destination : machine.capture(0);
    }

    private void keep(State state, Obj owner, Cell cell) {
        Cell[] old = state.cellsOf(owner);
        int replaced = Cell.indexOf(old, cell.key());
        int dropped = replaced < 0 && machine.knowledge.limits().isReached(Limit.CELLS, old.length) ? 0 : replaced;
        if (dropped != replaced) {
            noteRemoval(state, owner);
        }
        Cell[] cells = new Cell[dropped < 0 ? old.length + 1 : old.length];
        for (int from = 0, to = 0; from < old.length; from++) {
            if (from != dropped) {
                cells[to++] = old[from];
            }
        }
        cells[cells.length - 1] = cell;
        replaceCells(state, owner, cells);
        for (Observer observer : machine.observers) {
            observer.stored(state, owner, cell);
        }
        Slice header = cell.isField()
                ? null
                : machine.instruction.has(Instruction.SLICE_ELEMENTS)
                        ? machine.slice(cell.value())
                        : Machine.headerOf(cell.value());
        if (header != null) {
            machine.budget.copied(header, machine.loopDepth > 0);
        }
        if (cell.value() instanceof Slice || !cell.isField()) {
            machine.credit(state);
        }
    }

    private void replaceCells(State state, Obj owner, Cell[] cells) {
        state.cells = state.cells.with(machine.serial(owner), cells);
        machine.distinguish(state);
        if (owner.input) {
            changedInputs.add(owner);
        }
    }
}
