package dev.goslice.checker.symbolic;

import static dev.goslice.checker.ir.Keys.POINTEE;

import dev.goslice.checker.ir.Instruction;
import dev.goslice.checker.summary.Step;
import dev.goslice.checker.summary.Step.Kind;
import dev.goslice.checker.symbolic.Obj.Origin;
import dev.goslice.effects.Effect;
import dev.goslice.effects.Operation;
import org.jspecify.annotations.Nullable;

/** Runs the operations of the table of effects on slices and pointers. */
final class RuntimeModel {

    private final Machine machine;
    private final Slicing slicing;
    private final Access access;
    private final Containers containers;

    RuntimeModel(Machine machine) {
        this.machine = machine;
        this.slicing = machine.slicing;
        this.access = machine.access;
        this.containers = machine.containers;
    }

    @Nullable
    Value run(State state, Effect effect) {
        return switch (effect.operation()) {
            case NIL -> slicing.allocate(state, Linear.ZERO, Linear.ZERO, 0);
            case MAKE -> make(state);
            case LITERAL -> literal(state);
            case CONVERT -> withSomeSpare(state, machine.someLength());
            case FRESH -> {
                readAll(state, effect, 0);
                yield withSomeSpare(state, machine.someLength());
            }
            case CLONE -> concatenate(state);
            case APPEND -> appendElements(state);
            case APPEND_ALL -> appendAll(state);
            case APPEND_SOME -> {
                readAll(state, effect, 1);
                yield append(state, slice(state, 0), machine.someLength().plus(1));
            }
            case INSERT -> insert(state);
            case DELETE -> {
                Linear from = number(state, 1);
                yield splice(
                        state,
                        from,
                        slice(state, 0).length().minus(number(state, 2)).plus(from));
            }
            case REWRITE -> {
                readAll(state, effect, 1);
                yield splice(
                        state, machine.someLength(), slice(state, 0).length().minus(machine.someLength()));
            }
            case GROW -> slicing.grow(state, slice(state, 0), number(state, 1), flatFlag());
            case CLIP, SLICE, FROM, TO, VIEW -> reslice(state, effect);
            case VIEWS -> {
                readAll(state, effect, 0);
                yield slicing.parts(state, slice(state, 0));
            }
            case COPY -> copy(state);
            case LEN -> length(state);
            case CAP -> slice(state, 0).capacity();
            case IS_NIL -> isNil(state);
            case GET -> containers.get(state, operand(state, 0), number(state, 1), (int) machine.instruction.number);
            case SET -> containers.set(state);
            case REF ->
                containers.reference(state, slice(state, 0), number(state, 1), (int) machine.instruction.number);
            case MAKE_MAP -> containers.makeMap(state);
            case NIL_MAP -> machine.heap.create(state, Origin.NIL_MAP, Kind.NIL_MAP, "");
            case MAP_GET -> containers.mapGet(state);
            case MAP_LOOKUP -> boxed(state, containers.mapGet(state));
            case MAP_SET -> containers.mapSet(state);
            case MAP_DELETE -> containers.mapDelete(state);
            case NEW_POINTER -> boxed(state, operand(state, machine.instruction.operands.length - 1));
            case LOAD -> machine.heap.load(state, operand(state, 0), POINTEE);
            case STORE -> {
                machine.heap.store(state, operand(state, 0), POINTEE, operand(state, 1));
                yield null;
            }
            default -> {
                readAll(state, effect, 0);
                if (machine.instruction.copiesStruct()) {
                    yield containers.copyWithNestedStructs(state, operand(state, 0));
                }
                boolean shallowCopy = effect.keeps().contains(0) && machine.instruction.has(Instruction.COLLECTION);
                yield shallowCopy ? machine.heap.copyStruct(state, operand(state, 0)) : null;
            }
        };
    }

    private Slice make(State state) {
        Linear length = number(state, 1);
        boolean hasCapacity = machine.instruction.operands.length > 2;
        int flags = Step.ZEROED
                | (machine.instruction.has(Instruction.FIXED) ? Step.FIXED : 0)
                | (hasCapacity ? Step.RESERVED : 0)
                | (machine.instruction.has(Instruction.NUMERIC) ? Step.NUMERIC : 0);
        return slicing.allocate(state, length, hasCapacity ? number(state, 2) : length, flags);
    }

    private Slice literal(State state) {
        Linear length = Linear.of(machine.instruction.operands.length);
        Slice literal = slicing.allocate(state, length, length, 0);
        containers.putOperands(state, literal, Linear.ZERO, 0);
        return literal;
    }

    private Slice withSomeSpare(State state, Linear length) {
        return slicing.allocate(state, length, length.isZero() ? length : length.plus(machine.someSpare()), 0);
    }

    private Slice concatenate(State state) {
        Linear length = Linear.ZERO;
        for (int i = 0; i < machine.instruction.operands.length; i++) {
            access.read(state, slice(state, i));
            length = length.plus(slice(state, i).length());
        }
        Slice result = withSomeSpare(state, length);
        Linear at = Linear.ZERO;
        for (int i = 0; i < machine.instruction.operands.length && !isFlat(); i++) {
            Slice source = slice(state, i);
            machine.heap.carry(state, result, at, source, state.cellsOf(source.array()));
            at = at.plus(source.length());
        }
        return result;
    }

    private Slice appendElements(State state) {
        Slice slice = slice(state, 0);
        Slice result = append(state, slice, Linear.of(machine.instruction.operands.length - 1L));
        containers.putOperands(state, result, slice.length(), 1);
        return result;
    }

    private Slice appendAll(State state) {
        Slice slice = slice(state, 0);
        Slice source = slice(state, 1);
        Cell[] elements = state.cellsOf(source.array());
        access.read(state, source);
        boolean deletes =
                source.array() == slice.array() && slice.cutFrom != null && source.end.equals(slice.cutFrom.end);
        Linear length = slice.length();
        Slice result = slicing.splice(
                state, slice, length, length.plus(source.length()), flatFlag() | (deletes ? Step.DELETES : 0));
        if (!isFlat()) {
            machine.heap.carry(state, result, slice.length(), source, elements);
        }
        return result;
    }

    private Slice append(State state, Slice slice, Linear count) {
        Linear length = slice.length();
        return slicing.splice(state, slice, length, length.plus(count), flatFlag());
    }

    private Slice insert(State state) {
        int count = machine.instruction.operands.length - 2;
        boolean insertsSlice = machine.instruction.has(Instruction.SPREADS);
        if (insertsSlice) {
            access.read(state, slice(state, 2));
        }
        Linear added = insertsSlice ? slice(state, 2).length() : Linear.of(count);
        Slice result = splice(state, number(state, 1), slice(state, 0).length().plus(added));
        if (!insertsSlice) {
            containers.putOperands(state, result, number(state, 1), 2);
        }
        return result;
    }

    private Slice splice(State state, Linear at, Linear newLength) {
        int deletes = machine.instruction.is(Operation.INSERT) ? 0 : Step.DELETES;
        return slicing.splice(state, slice(state, 0), at, newLength, flatFlag() | deletes);
    }

    private Slice reslice(State state, Effect effect) {
        Slice slice = slice(state, 0);
        Linear length = slice.length();
        return switch (effect.operation()) {
            case CLIP -> slicing.reslice(state, slice, Linear.ZERO, length, length);
            case FROM -> slicing.reslice(state, slice, number(state, 1), length, null);
            case TO -> slicing.reslice(state, slice, Linear.ZERO, number(state, 1), null);
            case VIEW -> {
                readAll(state, effect, 0);
                yield slicing.reslice(state, slice, machine.someLength(), length.minus(machine.someLength()), null);
            }
            default -> {
                Linear max = machine.instruction.operands.length > 3 ? number(state, 3) : null;
                yield slicing.reslice(state, slice, number(state, 1), number(state, 2), max);
            }
        };
    }

    private Linear copy(State state) {
        Slice destination = slice(state, 0);
        Slice source = slice(state, 1);
        for (Observer observer : machine.observers) {
            observer.copied(destination, source);
        }
        access.read(state, source);
        Linear count = state.facts.atMost(source.length(), destination.length())
                ? source.length()
                : destination.length().minus(machine.someLength());
        access.write(state, destination, destination.offset, destination.offset.plus(count));
        if (!isFlat()) {
            machine.heap.carry(state, destination, Linear.ZERO, source, state.cellsOf(source.array()));
        }
        return count;
    }

    private Linear length(State state) {
        Value value = operand(state, 0);
        return value instanceof Obj container && machine.instruction.has(Instruction.COLLECTION)
                ? machine.heap.size(state, container)
                : machine.slice(value).length();
    }

    private @Nullable Value isNil(State state) {
        Value value = operand(state, 0);
        if (value instanceof Obj map && machine.instruction.has(Instruction.COLLECTION)) {
            map.nilTested = true;
            return map.origin == Origin.NIL_MAP ? Linear.ONE : map.origin == Origin.LOCAL ? Linear.ZERO : null;
        }
        Slice slice = machine.slice(value);
        // True is any positive number. An empty slice that is not nil is taken for nil, which has no elements either.
        return state.facts.less(slice.offset, slice.limit) ? Linear.ZERO : Linear.ONE.minus(slice.capacity());
    }

    private Obj boxed(State state, @Nullable Value value) {
        Obj box = machine.heap.create(state, Origin.LOCAL, Kind.NEW, "");
        if (value != null) {
            machine.heap.store(state, box, POINTEE, value);
        }
        return box;
    }

    private void readAll(State state, Effect effect, int first) {
        for (int i = first; i < machine.instruction.operands.length; i++) {
            if (machine.instruction.site().operand(i) == null) {
                continue;
            }
            Value value = operand(state, i);
            if (effect.writes().contains(i) && takesTwoNumbers()) {
                access.readAt(state, machine.slice(value), machine.number(machine.unknown()), 0);
            } else {
                access.read(state, value);
            }
            if (effect.writes().contains(i) && !machine.instruction.has(Instruction.COLLECTION)) {
                Slice slice = machine.slice(value);
                access.write(state, slice, slice.offset, slice.end);
            } else if (effect.writes().contains(i)) {
                machine.heap.clear(state, value);
            }
        }
    }

    /** A method like {@code swap(i, j)} looks at some elements, and not at all. */
    private boolean takesTwoNumbers() {
        Instruction call = machine.instruction;
        return call.operands.length == 3
                && !call.has(Instruction.COLLECTION)
                && call.site().operand(1) == null
                && call.site().operand(2) == null;
    }

    private boolean isFlat() {
        return machine.instruction.has(Instruction.FLAT);
    }

    private int flatFlag() {
        return isFlat() ? Step.FLAT : 0;
    }

    private Value operand(State state, int position) {
        return machine.operand(state, position);
    }

    private Slice slice(State state, int position) {
        return machine.slice(operand(state, position));
    }

    private Linear number(State state, int position) {
        return machine.number(operand(state, position));
    }
}
