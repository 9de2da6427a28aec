package dev.goslice.checker.symbolic;

import dev.goslice.checker.ir.Limit;
import dev.goslice.checker.symbolic.Read.Use;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One path as it leaves the method, and what gets out on it. */
public final class Exit {
    public final State state;
    final @Nullable Value result;

    /** The objects and arrays that get out, and the headers in them. */
    public final List<Obj> objects = new ArrayList<>();

    public final List<Held> headers = new ArrayList<>();

    private final Machine machine;

    /** The caller's object whose contents are being collected. */
    private @Nullable Obj root;

    /**
     * A header that gets out, in the cell of an object unless it is the result itself.
     *
     * @param root the caller's object that leads to it, unless the result does
     */
    public record Held(
            Slice slice,
            @Nullable Cell cell,
            @Nullable Obj owner,
            @Nullable Obj root,
            Use way) {}

    Exit(Machine machine, State state, @Nullable Value result) {
        this.machine = machine;
        this.state = state;
        this.result = result;
    }

    static Exit leave(Machine machine, State state, @Nullable Value result) {
        Exit exit = new Exit(machine, state, result);
        for (Obj input : machine.heap.changedInputs) {
            exit.root = input;
            exit.collectContents(input, null, Use.LEFT_IN_FIELD);
        }
        exit.root = null;
        if (result != null) {
            exit.collect(result, null, null, Use.RETURNED);
        }
        for (Held held : exit.headers) {
            machine.access.use(state, Read.whole(held.slice(), held.way(), held.cell()));
        }
        for (Observer observer : machine.observers) {
            observer.left(exit);
        }
        return exit;
    }

    /** Whether some path returns an extension of the caller's slice, and none stores one for the caller to find. */
    static boolean wrapsAppend(List<Exit> exits) {
        boolean returned = false;
        for (Exit exit : exits) {
            for (Held held : exit.headers) {
                if (held.slice().extendsInput && held.way() != Use.RETURNED) {
                    return false;
                }
                returned |= held.slice().extendsInput;
            }
        }
        return returned;
    }

    private void collect(Value value, @Nullable Cell cell, @Nullable Obj owner, Use way) {
        Slice slice = Machine.asKnownSlice(value);
        if (slice != null && headers.size() < Limit.REACH.value) {
            headers.add(new Held(slice, cell, owner, root, way));
        }
        if (!(value instanceof Linear) && !machine.object(value).input) {
            collectContents(machine.object(value), slice, way);
        }
    }

    private void collectContents(Obj object, @Nullable Slice window, Use way) {
        if (objects.size() >= Limit.REACH.value || objects.contains(object)) {
            return;
        }
        objects.add(object);
        for (Cell cell : state.cellsOf(object)) {
            if (window == null || Heap.isWithin(state, cell, window)) {
                collect(
                        cell.value(),
                        cell,
                        object,
                        way == Use.LEFT_IN_FIELD && !cell.isField() && isLasting(object) ? Use.LEFT_IN_CONTAINER : way);
            }
        }
    }

    /** Whether a container outlives the call: it is the caller's, or holds what one of the caller's held. */
    private static boolean isLasting(Obj container) {
        return container.input || container.copyOf != null && container.copyOf.input;
    }

    /** What is now in the place where one of the caller's values was found, also if its holder was replaced. */
    public Value successor(Obj found) {
        if (found.parent == null || found.key == null) {
            return found;
        }
        Obj holder = machine.object(successor(found.parent));
        for (Cell cell : state.cellsOf(holder)) {
            if (!cell.isField() && cell.value() instanceof Obj struct && struct.copyOf == found) {
                return struct;
            }
        }
        return machine.heap.current(state, holder, found.key);
    }

    /** Whether the caller can still reach a header that an earlier exit of this path left with it. */
    public boolean stillHolds(Held held) {
        if (held.root() == null) {
            return true;
        }
        Value holder = successor(held.root());
        Exit contents = new Exit(machine, state, null);
        contents.collectContents(machine.object(holder), holder instanceof Slice window ? window : null, held.way());
        for (Held other : contents.headers) {
            if (other.slice() == held.slice()) {
                return true;
            }
        }
        return false;
    }
}
