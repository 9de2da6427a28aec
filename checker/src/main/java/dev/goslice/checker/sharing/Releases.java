package dev.goslice.checker.sharing;

import dev.goslice.checker.ir.Keys;
import dev.goslice.checker.summary.Action;
import dev.goslice.checker.summary.Action.Kind;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the slices that outlive their array's return to a pool. */
final class Releases {
    private final Walk walk;
    private final List<Hazard> hazards;

    /** The arrays that the method fills or empties. */
    private final Set<Route> reused = new HashSet<>();

    Releases(Walk walk, List<Hazard> hazards) {
        this.walk = walk;
        this.hazards = hazards;
    }

    void check() {
        for (int i = 0; i < walk.size; i++) {
            for (Deed deed : walk.deeds(i)) {
                if (deed.kind == Deed.Kind.FILL || deed.kind == Deed.Kind.CLEAR) {
                    reused.add(deed.route());
                }
            }
        }
        for (int i = 0; i < walk.size; i++) {
            for (Deed keep : walk.deeds(i)) {
                if (keep.isRelease() && isTakenOnce(keep.route())) {
                    checkHolders(i, keep);
                }
            }
        }
    }

    /** Two things from one pool have the same route, and cannot be told apart. */
    private boolean isTakenOnce(Route pooled) {
        int takes = 0;
        for (int i = 0; i < walk.size; i++) {
            takes += walk.redefines(i, pooled) ? 1 : 0;
        }
        return takes <= 1;
    }

    private void checkHolders(int release, Deed keep) {
        for (int i = 0; i < walk.size && !keep.reported; i++) {
            Place place = i == release ? null : outliving(i, release, keep);
            if (place != null) {
                keep.reported = true;
                hazards.add(new Hazard(Hazard.Kind.OUTLIVES_RELEASE, place, new Place(walk.sketch, release), ""));
            }
        }
    }

    /** Where to report it, if the action holds on to a slice of what is released. */
    private @Nullable Place outliving(int action, int release, Deed keep) {
        Action doing = walk.action(action);
        // Whether a call returns what it releases is for the callee to show.
        if (doing.kind() == Kind.STORE && doing.operand(1) == release) {
            return null;
        }
        if (doing.kind() == Kind.RETURN && holdsReleased(action, 0, keep) && follows(release, action, keep)) {
            return new Place(walk.sketch, action);
        }
        if (doing.kind() == Kind.STORE
                && isLastingField(action, keep)
                && holdsReleased(action, 1, keep)
                && (follows(release, action, keep) || follows(action, release, keep))) {
            return new Place(walk.sketch, action);
        }
        for (Deed other : walk.deeds(action)) {
            if (other.kind == Deed.Kind.KEEP
                    && !other.isRelease()
                    && !other.has(Deed.IN_NODE)
                    && other.holder != null
                    && (walk.outlivesCall(other) || isReturned(other.holder))
                    && isReleased(other.subject, keep)
                    && (follows(release, action, keep)
                            || follows(action, release, keep) && !isOverBy(release, action, other))) {
                return other.place;
            }
        }
        boolean reads = (doing.kind() == Kind.READ || doing.kind() == Kind.CALL)
                && !walk.action(release).has(Action.DEFERRED);
        for (int position = 0; reads && position < doing.operands().length; position++) {
            for (Alias slice : walk.operand(action, position)) {
                if (isReleased(slice, keep) && follows(release, action, keep)) {
                    return new Place(walk.sketch, doing.operand(position));
                }
            }
        }
        return null;
    }

    private boolean holdsReleased(int action, int position, Deed release) {
        for (Memory.Held held : walk.after(action).contents(walk.operand(action, position))) {
            if (isReleased(held.alias(), release)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a store goes to a field of the caller's that is outside the pool, and is still there at the end. */
    private boolean isLastingField(int store, Deed release) {
        String field = walk.action(store).name();
        for (Alias holder : field.equals(Keys.ELEMENTS) ? List.<Alias>of() : walk.operand(store, 0)) {
            if (holder.route().isInput() && !holder.route().startsWith(release.route())) {
                for (Alias left : walk.exit.at(holder.route().then(field))) {
                    if (Alias.leadsTo(walk.operand(store, 1), left.route())
                            && left.route() != holder.route().then(field)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private boolean isReturned(Route elements) {
        for (Memory.Held held : walk.exit.contents(walk.result)) {
            if (held.alias().route() == elements.parent) {
                return true;
            }
        }
        return false;
    }

    private boolean isOverBy(int release, int action, Deed keep) {
        for (int i = action; i <= release; i++) {
            if (walk.does(i, Deed.Kind.WAIT)
                    || keep.holder != null
                            && walk.does(i, Deed.Kind.CLEAR, Objects.requireNonNull(keep.holder.parent))) {
                return true;
            }
        }
        return false;
    }

    private boolean follows(int first, int second, Deed release) {
        if (walk.redefines(first, release.route()) || walk.redefines(second, release.route())) {
            return false;
        }
        return walk.leads(first, second, false, i -> walk.redefines(i, release.route()) || detaches(i, release));
    }

    /** Whether the action takes the array out of the object that goes back. */
    private boolean detaches(int action, Deed release) {
        for (Deed deed : walk.deeds(action)) {
            if (deed.kind == Deed.Kind.RENEW
                    && !deed.has(Deed.PARTLY)
                    && deed.route().startsWith(release.route())) {
                return true;
            }
        }
        return false;
    }

    /** Whether it is a slice of an array that goes back, and that the next taker will overwrite. */
    private boolean isReleased(Alias slice, Deed release) {
        Route array = slice.route();
        if (!array.startsWith(release.route()) || slice.end() == Alias.End.EMPTY) {
            return false;
        }
        if (array != release.route() && !Alias.leadsTo(walk.exit.at(array), array)) {
            return false;
        }
        if (reused.contains(array)) {
            return true;
        }
        return release.has(Deed.RELEASE) && (array.field.equals(Keys.BUFFER) || slice.end() == Alias.End.GROWN);
    }
}
