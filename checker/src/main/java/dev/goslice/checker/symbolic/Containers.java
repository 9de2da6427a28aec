package dev.goslice.checker.symbolic;

import dev.goslice.checker.ir.Instruction;
import dev.goslice.checker.ir.Keys;
import dev.goslice.checker.ir.Limit;
import dev.goslice.checker.summary.Step;
import dev.goslice.checker.summary.Step.Kind;
import dev.goslice.checker.symbolic.Obj.Origin;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs the operations that put elements into slices and maps and take them out, copying those that are structs. */
final class Containers {
    private final Machine machine;

    Containers(Machine machine) {
        this.machine = machine;
    }

    @Nullable
    Value get(State state, Value container, Linear index, int loopDepth) {
        if (machine.instruction.has(Instruction.COLLECTION)) {
            return isFlat() ? null : machine.heap.lookup(state, container, index, false);
        }
        Slice slice = machine.slice(container);
        machine.access.readAt(state, slice, index, loopDepth);
        return isFlat() ? null : byValue(state, machine.heap.lookup(state, slice, index, true));
    }

    @Nullable
    Value set(State state) {
        Slice slice = machine.slice(machine.operand(state, 0));
        Linear index = machine.number(machine.operand(state, 1));
        Linear at = slice.offset.plus(index);
        machine.access.write(state, slice, at, at.plus(1));
        if (!isFlat()) {
            machine.heap.put(state, slice, index, byValue(state, machine.operand(state, 2)), true, 2);
        }
        return null;
    }

    Reference reference(State state, Slice slice, Linear index, int loopDepth) {
        Obj target = machine.object(machine.heap.lookup(state, slice, index, true));
        Reference reference = new Reference(target, slice, slice.offset.plus(index), loopDepth, machine.tick());
        slice.generation.root.array.touched = true;
        for (Observer observer : machine.observers) {
            observer.referenced(slice);
        }
        reference.maker = machine.instruction.site().expr;
        machine.record(state, Kind.REF, reference, slice, index);
        return reference;
    }

    /** Stores the instruction's operands, from the given one on, as consecutive elements. */
    void putOperands(State state, Slice slice, Linear at, int first) {
        int count = Math.min(machine.instruction.operands.length - first, Limit.CELLS.value);
        for (int i = 0; i < count && !isFlat(); i++) {
            machine.heap.put(
                    state, slice, at.plus(i), byValue(state, machine.operand(state, first + i)), true, first + i);
        }
    }

    Obj makeMap(State state) {
        Obj map = machine.object(Origin.LOCAL);
        map.zeroed = true;
        machine.record(state, Kind.NEW, map).number = Step.ZEROED;
        return map;
    }

    @Nullable
    Value mapGet(State state) {
        return isFlat()
                ? null
                : byValue(
                        state, machine.heap.lookup(state, machine.operand(state, 0), machine.operand(state, 1), false));
    }

    @Nullable
    Value mapSet(State state) {
        Value map = machine.operand(state, 0);
        if (machine.instruction.has(Instruction.GO_MAP)) {
            writeMap(state, map);
        }
        if (!isFlat()) {
            machine.heap.put(
                    state, map, machine.operand(state, 1), byValue(state, machine.operand(state, 2)), false, 2);
        }
        return null;
    }

    /** Which entry goes is rarely known, and one that is forgotten can raise no false alarm. */
    @Nullable
    Value mapDelete(State state) {
        Value removed = machine.instruction.operands.length > 1 ? mapGet(state) : null;
        if (!isFlat()) {
            machine.heap.clear(state, machine.operand(state, 0));
        }
        return removed;
    }

    /** A write to a Go map, which panics if the map is nil. */
    void writeMap(State state, Value value) {
        Obj map = machine.object(value);
        for (Observer observer : machine.observers) {
            observer.mapWritten(map);
        }
        if (map.input && !map.nilTested && !machine.replay.amongOthers) {
            machine.record(state, Kind.MAP_WRITE, null, map).name =
                    machine.step != null ? machine.step.name() : Objects.requireNonNullElse(map.field(), "");
        }
    }

    /** Runs {@code copyOf}, which copies nested structs too. Only those that this method looks into can matter. */
    Value copyWithNestedStructs(State state, Value struct) {
        Heap heap = machine.heap;
        Value copy = heap.copyStruct(state, struct);
        for (String field : machine.body.nestedStructs) {
            if (field.equals(Keys.ofMember(machine.instruction.name, Keys.memberName(field)))) {
                heap.store(state, copy, field, heap.copyStruct(state, heap.load(state, copy, field)));
            }
        }
        return copy;
    }

    private Value byValue(State state, Value element) {
        Instruction instruction = machine.instruction;
        boolean struct = instruction.has(Instruction.STRUCTS)
                || !instruction.name.isEmpty() && machine.knowledge.isStruct(instruction.name);
        return struct ? machine.heap.copyStruct(state, element) : element;
    }

    private boolean isFlat() {
        return machine.instruction.has(Instruction.FLAT);
    }
}
