package dev.goslice.checker.sharing;

import dev.goslice.checker.summary.Action;
import dev.goslice.checker.summary.Sketch;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Looks at a method that anybody may call, for what it does to the slices in its caller's objects without saying so in
 * their fields. A fork is an append whose result does not replace the slice that it extends.
 */
final class Forks {
    private final Walk walk;
    private final List<Hazard> hazards;
    private final Set<Route> reported = new HashSet<>();

    Forks(Walk walk, List<Hazard> hazards) {
        this.walk = walk;
        this.hazards = hazards;
    }

    void check() {
        boolean open = walk.sketch.exported || walk.sketch.lambda || !walk.sketch.overrides.isEmpty();
        for (Memory.Held held : open ? walk.exit.contents(walk.result) : List.<Memory.Held>of()) {
            checkEscape(held.alias());
            checkOriginal(held);
            checkHandler(held.alias());
        }
        for (int i = 0; i < walk.size; i++) {
            for (Deed deed : walk.deeds(i)) {
                if (deed.kind == Deed.Kind.KEEP
                        && deed.holder != null
                        && walk.outlivesCall(deed)
                        && !deed.route().startsWith(deed.holder)) {
                    checkEscape(deed.subject);
                    if (deed.holder.parent != walk.threads) {
                        checkHandler(deed.subject);
                    }
                }
            }
        }
        for (int i = 0; i < walk.size && walk.sketch.exported; i++) {
            for (Deed deed : walk.deeds(i)) {
                if (deed.kind == Deed.Kind.APPEND && deed.subject.end() == Alias.End.SAME && !deed.has(Deed.LOCKED)) {
                    checkReader(deed);
                }
            }
        }
    }

    private void checkEscape(Alias slice) {
        Place append = slice.grownAt();
        // A lambda's captures are its maker's variables, and it is the maker who knows how often it runs.
        boolean captured = walk.sketch.lambda && slice.route().action == 0;
        if (append != null && !captured && isFork(slice)) {
            report(Hazard.Kind.ESCAPING_FORK, append, append, slice.route());
        }
    }

    /** Methods that change nothing, or do so only under a lock, are called from many threads without a thought. */
    private void checkReader(Deed append) {
        Place place = append.subject.grownAt();
        if (place != null && isFork(append.subject) && !changes(append.route().root)) {
            append.reported = true;
            report(Hazard.Kind.WRITING_READER, place, place, append.route());
        }
    }

    /** A lambda that is given out, as a handler is, runs whenever and wherever its holder likes. */
    private void checkHandler(Alias closure) {
        Sketch lambda = walk.program.methods.find(closure.route().type);
        Footprint footprint = lambda == null ? null : walk.program.footprint(lambda);
        for (Deed append : footprint == null || footprint.changes(0) ? List.<Deed>of() : footprint.deeds()) {
            Route array = append.route();
            Place place = append.subject.grownAt();
            if (append.kind == Deed.Kind.APPEND
                    && place != null
                    && append.subject.end() == Alias.End.SAME
                    && !append.has(Deed.LOCKED)
                    && array.action == 0
                    && !array.inElement
                    && !array.field.startsWith("#")
                    && walk.program.mayHaveRoom(array.field)) {
                report(Hazard.Kind.WRITING_READER, place, place, array);
            }
        }
    }

    private boolean isFork(Alias slice) {
        Route array = slice.route();
        return array.isInputField()
                && !reported.contains(array)
                && !array.declaredField().isEmpty()
                && !isTakenOut(array)
                && (!isAssigned(array) || isPutBack(array))
                && walk.program.mayHaveRoom(new Alias(array), walk.sketch);
    }

    private boolean isAssigned(Route array) {
        for (Route location : walk.exit.cells.keySet()) {
            if (array.startsWith(location) || location.isInput() && isAlike(location, array)) {
                return true;
            }
        }
        return false;
    }

    /** What the method has taken out of a pool or queue is its own. */
    private boolean isTakenOut(Route array) {
        for (int i = 0; array.isElement() && array.parent != null && i < walk.size; i++) {
            if (walk.does(i, Deed.Kind.CLEAR, array.parent)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the method saves the field, assigns it for a while, and then restores it. */
    private boolean isPutBack(Route array) {
        if (array.isElement() || !isUnchanged(walk.exit.at(array), array)) {
            return false;
        }
        for (int i = 0; i < walk.size; i++) {
            Action store = walk.action(i);
            if (store.kind() == Action.Kind.STORE
                    && store.name().equals(array.field)
                    && isUnchanged(walk.operand(i, 1), array)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the value may be the slice that the method found, and is no other slice of that array. */
    private static boolean isUnchanged(List<Alias> value, Route array) {
        for (Alias slice : value) {
            if (slice.route() == array && slice.end() != Alias.End.SAME) {
                return false;
            }
        }
        return Alias.leadsTo(value, array);
    }

    /** Whether two routes end in the same field, or in the elements of the same field. */
    private static boolean isAlike(Route first, Route second) {
        return first.field.equals(second.field)
                && (!first.isElement()
                        || first.parent != null && second.parent != null && isAlike(first.parent, second.parent));
    }

    private boolean changes(Route object) {
        for (int i = 0; i < walk.size; i++) {
            for (Deed deed : walk.deeds(i)) {
                boolean writes = deed.kind == Deed.Kind.STORE || deed.kind == Deed.Kind.FILL;
                boolean changes = writes && deed.route().root == object
                        || deed.holder != null && deed.holder.root == object && walk.outlivesCall(deed);
                if (changes && !deed.has(Deed.LOCKED)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The result is a new object with a slice in the field where its original has it, and the method writes to that. */
    private void checkOriginal(Memory.Held held) {
        Route array = held.alias().route();
        if (held.isDirect() || !array.isInputField() || array.inElement || !isInSameField(array)) {
            return;
        }
        for (int i = 0; i < walk.size; i++) {
            for (Deed deed : walk.deeds(i)) {
                if (deed.kind == Deed.Kind.FILL
                        && deed.route() == array
                        && deed.has(Deed.PARTLY)
                        && !reported.contains(array)
                        && !isAssigned(array)) {
                    report(Hazard.Kind.SHARED_WITH_ORIGINAL, new Place(walk.sketch, i), deed.place, array);
                }
            }
        }
    }

    private boolean isInSameField(Route array) {
        for (Alias copy : walk.result) {
            if (copy.route().start == Route.Start.NEW
                    && Alias.leadsTo(walk.exit.at(copy.route().then(array.field)), array)) {
                return true;
            }
        }
        return false;
    }

    private void report(Hazard.Kind kind, Place place, Place cause, Route array) {
        reported.add(array);
        hazards.add(new Hazard(kind, place, cause, array.declaredField()));
    }
}
