package dev.goslice.checker.sharing;

import dev.goslice.checker.summary.Action;
import dev.goslice.checker.summary.Sketch;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the writes through pointers that a field keeps to the elements of a slice which goes on growing. */
final class KeptPointers {
    private final Sharing program;

    /**
     * A pointer into the slice in one field, which a method leaves in another.
     *
     * @param holder the key of the field that keeps the pointer, or the container with it
     * @param append the method's own append to that slice, if its next call leaves this pointer where it is
     * @param single whether the next pointer replaces this one
     */
    record Kept(String holder, String slice, @Nullable Place append, boolean single) {}

    KeptPointers(Sharing program) {
        this.program = program;
    }

    static List<Kept> kept(Walk walk) {
        List<Kept> found = new ArrayList<>(0);
        for (Map.Entry<Route, List<Alias>> cell : walk.exit.cells.entrySet()) {
            Route location = cell.getKey();
            for (Alias pointer : cell.getValue()) {
                Route slice = pointer.route().parent;
                Place since = pointer.since();
                if (pointer.end() == Alias.End.POINTER
                        && slice != null
                        && slice.isInputField()
                        && !slice.inElement
                        && since != null) {
                    boolean single = location.isInput() && !location.inElement;
                    Place append = single ? null : growth(walk, slice, since.index());
                    found.add(new Kept(location.declaredField(), slice.field, append, single));
                }
            }
        }
        return found;
    }

    /** A method that appends in one loop and takes the pointers in another has finished with growing. */
    private static @Nullable Place growth(Walk walk, Route slice, int keep) {
        for (int i = 0; i < walk.size; i++) {
            for (Deed deed : walk.deeds(i)) {
                if (deed.kind == Deed.Kind.UPDATE
                        && deed.route() == slice.parent
                        && deed.field.equals(slice.field)
                        && walk.loopAround(i, keep) == walk.loopAround(keep, keep)
                        && walk.loopAround(i, keep) == walk.loopAround(i, i)) {
                    return deed.place;
                }
            }
        }
        return null;
    }

    /** By the key of a field: the method's writes to an object that it finds there, or in the container there. */
    static Map<String, List<Place>> writes(Walk walk) {
        Map<String, List<Place>> writes = new LinkedHashMap<>();
        for (int i = 0; i < walk.size; i++) {
            for (Deed deed : walk.deeds(i)) {
                boolean own = walk.action(i).kind() == Action.Kind.STORE || !deed.has(Deed.INSIDE);
                if (deed.kind == Deed.Kind.STORE
                        && own
                        && deed.route().isInputField()
                        && deed.subject.end() != Alias.End.POINTER) {
                    Methods.add(writes, deed.route().declaredField(), new Place(walk.sketch, i));
                }
            }
        }
        return writes;
    }

    void check(String field, List<Place> writes, List<Hazard> hazards) {
        if (!program.methods.origins.mayHoldPointer(field)) {
            return;
        }
        for (Sketch method : program.methods.users(field)) {
            for (Kept pointer : program.keptPointers(method)) {
                boolean mayMove = pointer.holder().equals(field)
                        && !program.methods.origins.isReserved(pointer.slice())
                        && isLookedInto(pointer.slice());
                Place append = !mayMove ? null : pointer.single() ? appendThatLeaves(pointer) : pointer.append();
                if (append != null) {
                    for (Place write : writes) {
                        hazards.add(new Hazard(Hazard.Kind.POINTER_LEFT_BEHIND, write, append, pointer.slice()));
                    }
                    return;
                }
            }
        }
    }

    /** An allocator only hands elements out, and never looks at them again, so it misses no write. */
    private boolean isLookedInto(String slice) {
        for (Sketch method : program.methods.users(slice)) {
            boolean looks = false;
            boolean assigns = false;
            for (Action action : method.actions) {
                Action operand = action.operand(0) == Action.NONE ? action : method.actions.get(action.operand(0));
                looks |= operand != action
                        && operand.kind() == Action.Kind.LOAD
                        && operand.name().equals(slice);
                assigns |= action.kind() == Action.Kind.STORE && action.name().equals(slice);
            }
            if (looks && !assigns) {
                return true;
            }
        }
        return false;
    }

    /** An append to the slice after which nobody takes the pointer again. */
    private @Nullable Place appendThatLeaves(Kept pointer) {
        for (Sketch method : program.methods.users(pointer.slice())) {
            Deed append = find(method, Deed.Kind.UPDATE, pointer.slice());
            if (append != null && find(method, Deed.Kind.STORE, pointer.holder()) == null) {
                boolean left = program.methods.isEntry(method);
                for (Place call : program.methods.calls(method)) {
                    left |= find(call.sketch(), Deed.Kind.STORE, pointer.holder()) == null;
                }
                if (left) {
                    return append.place;
                }
            }
        }
        return null;
    }

    private @Nullable Deed find(Sketch method, Deed.Kind kind, String field) {
        program.solve(method);
        Footprint footprint = program.footprint(method);
        for (Deed deed : footprint == null ? List.<Deed>of() : footprint.deeds()) {
            if (deed.kind == kind && deed.field.equals(field)) {
                return deed;
            }
        }
        return null;
    }
}
