package dev.goslice.checker.sharing;

import dev.goslice.checker.ir.Keys;
import dev.goslice.checker.summary.Action;
import dev.goslice.checker.summary.Action.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;

/** Finds the slices that someone still holds when their array is filled again. */
final class Refills {
    private final Walk walk;
    private final List<Hazard> hazards;
    private final boolean entry;
    private final Map<Route, List<Fill>> fills = new LinkedHashMap<>();
    private final Set<Route> reported = new HashSet<>();

    private record Fill(int action, int flags) {
        boolean has(int flag) {
            return (flags & flag) != 0;
        }
    }

    Refills(Walk walk, List<Hazard> hazards) {
        this.walk = walk;
        this.hazards = hazards;
        this.entry = walk.program.methods.isEntry(walk.sketch);
    }

    void check() {
        for (int i = 0; i < walk.size; i++) {
            collectFills(i);
        }
        boolean writer = Conventions.isWriter(walk.sketch);
        for (int i = 0; i < walk.size && (writer || !fills.isEmpty()); i++) {
            for (Deed keep : walk.deeds(i)) {
                if (keep.kind == Deed.Kind.KEEP
                        && keep.holder != null
                        && keep.subject.isSliceInUse()
                        && !keep.has(Deed.RELEASE | Deed.IN_NODE)) {
                    checkKeep(i, keep, keep.holder);
                }
            }
        }
        for (int i = 0; i < walk.size && !fills.isEmpty(); i++) {
            switch (walk.action(i).kind()) {
                case CALL, VIEW, JOIN, LOAD -> checkUses(i);
                case STORE -> checkField(i);
                case RETURN -> checkReturn(i);
                default -> {}
            }
        }
    }

    /** A field that is left empty will be filled by whoever appends to it next. */
    private void collectFills(int action) {
        for (Deed deed : walk.deeds(action)) {
            if (deed.kind == Deed.Kind.FILL && !deed.has(Deed.ON_THREAD) && !deed.subject.has(Alias.VAGUE)) {
                Methods.add(fills, deed.route(), new Fill(action, deed.flags));
            } else if (deed.kind == Deed.Kind.CLEAR && deed.route().isInputField() && isLeftEmpty(deed.route())) {
                Methods.add(fills, deed.route(), new Fill(action, Deed.REASSIGNS));
            }
        }
    }

    private boolean isLeftEmpty(Route field) {
        for (Alias alias : walk.exit.at(field)) {
            if (alias.route() == field && alias.end() == Alias.End.EMPTY && !alias.has(Alias.SHIFTED)) {
                return true;
            }
        }
        return false;
    }

    private List<Fill> fillsOf(Route array) {
        return reported.contains(array) ? List.of() : fills.getOrDefault(array, List.of());
    }

    /** One keep that runs twice, with a fill in between, leaves two entries on one array. */
    private void checkKeep(int action, Deed keep, Route holder) {
        Route array = keep.route();
        if (Conventions.isBorrowed(array)
                && Conventions.isWriter(walk.sketch)
                && walk.outlivesCall(keep)
                && isLasting(action, keep, holder)) {
            report(keep, new Hazard(Hazard.Kind.KEPT_BY_WRITER, keep.place, keep.place, ""));
            return;
        }
        boolean acrossCalls = entry
                && array.isInputField()
                && !array.inElement
                && !isInsideCall(keep)
                && walk.outlivesCall(keep)
                && !Alias.advances(walk.exit.at(array), array);
        for (Fill fill : fills.getOrDefault(array, List.of())) {
            IntPredicate ends = i -> endsKeep(i, action, keep, fill);
            if (canHarm(fill, action, keep, acrossCalls)
                    && !ends.test(action)
                    && !ends.test(fill.action())
                    && walk.leads(action, fill.action(), acrossCalls, ends)
                    && (action == fill.action() || walk.leads(fill.action(), action, acrossCalls, ends))) {
                Place cause = new Place(walk.sketch, fill.action());
                report(keep, new Hazard(Hazard.Kind.KEPT_AND_REFILLED, keep.place, cause, array.declaredField()));
                if (keep.has(Deed.DISPATCHED) && !keep.place.sketch().lambda) {
                    Place call = new Place(walk.sketch, action, argumentThatIs(action, array));
                    hazards.add(new Hazard(Hazard.Kind.LENT_TO_KEEPER, call, keep.place, array.declaredField()));
                }
                return;
            }
        }
    }

    /** What a library does among its own fields is for its own methods to show. */
    private static boolean isInsideCall(Deed keep) {
        return keep.place.isCall() && keep.place.operand() == Action.NONE;
    }

    private int argumentThatIs(int call, Route array) {
        int position = walk.action(call).operands().length - 1;
        while (position >= 0 && !Alias.leadsTo(walk.operand(call, position), array)) {
            position--;
        }
        return position;
    }

    private boolean isLasting(int action, Deed keep, Route holder) {
        for (int i = action; i < walk.size; i++) {
            // A writer that queues its argument and then receives anything is waiting for the answer.
            if (empties(i, keep, holder) || keep.has(Deed.QUEUED) && i > action && walk.does(i, Deed.Kind.WAIT)) {
                return false;
            }
        }
        return true;
    }

    private boolean canHarm(Fill fill, int action, Deed keep, boolean acrossCalls) {
        int loop = walk.loopAround(action, fill.action());
        if (fill.has(Deed.PARTLY) && (keep.has(Deed.WRAPPED) || keep.subject.has(Alias.SHIFTED) || loop < 0)) {
            return false;
        }
        // A table that an inner loop fills by index is filled afresh in each round of the outer one.
        boolean refilledToo = keep.has(Deed.INDEXED) && walk.loopAround(action, action) != loop;
        // An object from before the loop that holds the array is its owner, and not a record of one round.
        return (loop >= 0 && !fill.has(Deed.REASSIGNS) || acrossCalls) && !refilledToo && keep.oldest >= loop;
    }

    /** Whether after this action the container, or the array, is no longer the one that it was at the keep. */
    private boolean endsKeep(int action, int keepAction, Deed keep, Fill fill) {
        for (Deed sibling : walk.deeds(keepAction)) {
            Route holder = sibling.holder;
            if (holder != null
                    && sibling.route() == keep.route()
                    && (!holder.isInput() && holder.action == action || empties(action, keep, holder))) {
                return true;
            }
            if (holder != null
                    && sibling.place.equals(keep.place)
                    && walk.redefines(action, sibling.route())
                    && !sibling.has(Deed.WRAPPED)
                    && sibling.route().start == Route.Start.NEW
                    && !walk.does(action, Deed.Kind.FILL, keep.route())
                    && walk.action(action).kind() != Kind.CALL) {
                return true;
            }
        }
        return renews(action, keep.route(), fill, action == keepAction);
    }

    private boolean empties(int action, Deed keep, Route holder) {
        for (Deed deed : walk.deeds(action)) {
            boolean drops =
                    deed.kind == Deed.Kind.CLEAR || deed.kind == Deed.Kind.RENEW || deed.kind == Deed.Kind.SHIFT;
            if (drops && holder.startsWith(deed.route())
                    || deed.kind == Deed.Kind.WAIT && !deed.has(Deed.PARTLY) && keep.has(Deed.QUEUED)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the action puts another array in this one's place. With {@code onAnyPath}, whether it may. */
    private boolean renews(int action, Route array, Fill fill, boolean onAnyPath) {
        if (walk.redefines(action, array)) {
            return true;
        }
        boolean fillsIt = walk.does(action, Deed.Kind.FILL, array);
        for (Deed deed : walk.deeds(action)) {
            if (deed.kind == Deed.Kind.RENEW
                    && array.startsWith(deed.route())
                    && (!deed.has(Deed.PARTLY) || onAnyPath && !fillsIt)) {
                return true;
            }
        }
        for (Deed other : fillsIt ? List.<Deed>of() : walk.deeds(fill.action())) {
            if (other.kind == Deed.Kind.FILL && walk.redefines(action, other.route())) {
                return true;
            }
        }
        return false;
    }

    /** A slice that was lent is good only until its owner refills it. */
    private void checkUses(int value) {
        for (Memory.Held held : walk.after(value).contents(walk.value(value))) {
            Route array = held.alias().route();
            if (!held.alias().has(Alias.LENT) || !held.alias().isSliceInUse() || held.oldest() < value) {
                continue;
            }
            for (Fill fill : fillsOf(array)) {
                if (isByOwner(fill, array) && fill.action() != value && isUsedAfter(value, array, fill)) {
                    report(array, Hazard.Kind.USED_AFTER_REFILL, taking(value, array), fill);
                    return;
                }
            }
        }
    }

    /** A call that is given the slice is meant to change it. */
    private boolean isByOwner(Fill fill, Route array) {
        boolean given = walk.action(fill.action()).kind() == Kind.CALL && argumentThatIs(fill.action(), array) >= 0;
        return fill.has(Deed.INSIDE) && !fill.has(Deed.PARTLY) && !given;
    }

    private boolean isUsedAfter(int value, Route array, Fill fill) {
        IntPredicate ends = i -> i == value || renews(i, array, fill, false);
        if (uses(fill.action(), value, array) || ends.test(fill.action())) {
            return false;
        }
        for (int use = 0; use < walk.size; use++) {
            if (uses(use, value, array)
                    && walk.leads(fill.action(), use, false, ends)
                    && walk.leads(value, fill.action(), false, ends)) {
                return true;
            }
        }
        return false;
    }

    private boolean uses(int action, int value, Route array) {
        Action use = walk.action(action);
        return switch (use.kind()) {
            case READ, RETURN -> use.operand(0) == value;
            case VIEW -> use.operand(0) == value && !use.has(Action.EMPTY);
            case LOAD -> use.operand(0) == value && Alias.leadsTo(walk.value(action), array);
            case STORE -> use.operand(1) == value;
            case CALL -> Arrays.stream(use.operands()).anyMatch(operand -> operand == value);
            default -> false;
        };
    }

    /** Where a variable got the slice. */
    private Place taking(int value, Route array) {
        int action = value;
        for (int hops = 0; hops < walk.size && walk.action(action).kind() == Kind.JOIN; hops++) {
            int position = argumentThatIs(action, array);
            if (position < 0) {
                break;
            }
            action = walk.action(action).operand(position);
        }
        return new Place(walk.sketch, action);
    }

    /** A field remembers a lent slice, as the previous key, and is read when the owner has moved on. */
    private void checkField(int store) {
        String field = walk.action(store).name();
        for (Alias lent : field.equals(Keys.ELEMENTS) ? List.<Alias>of() : walk.operand(store, 1)) {
            Route array = lent.route();
            if (!lent.has(Alias.LENT) || !lent.isSliceInUse() || field.equals(array.field)) {
                continue;
            }
            for (Fill fill : fillsOf(array)) {
                IntPredicate ends =
                        i -> assigns(i, field) || renews(i, array, fill, false) || redefinesHolder(i, store);
                if (isByOwner(fill, array)
                        && !ends.test(fill.action())
                        && (isReadAfter(field, fill, ends) || isHolderUsedAfter(store, fill, ends))
                        && walk.leads(store, fill.action(), array.isInputField() && !array.inElement, ends)) {
                    report(array, Hazard.Kind.USED_AFTER_REFILL, new Place(walk.sketch, store), fill);
                    return;
                }
            }
        }
    }

    private boolean redefinesHolder(int action, int store) {
        for (Alias holder : walk.operand(store, 0)) {
            if (walk.redefines(action, holder.route())) {
                return true;
            }
        }
        return false;
    }

    private boolean assigns(int action, String field) {
        for (Deed deed : walk.deeds(action)) {
            if (deed.kind == Deed.Kind.STORE && (deed.field.equals(field) || deed.has(Deed.WIDENED))) {
                return true;
            }
        }
        return false;
    }

    private boolean isReadAfter(String field, Fill fill, IntPredicate ends) {
        for (int load = 0; load < walk.size; load++) {
            Action action = walk.action(load);
            if (action.kind() == Kind.LOAD
                    && action.name().equals(field)
                    && walk.leads(fill.action(), load, false, ends)) {
                return true;
            }
        }
        return false;
    }

    /** Whoever is given an object that was set up before the loop of fills may read any of its fields. */
    private boolean isHolderUsedAfter(int store, Fill fill, IntPredicate ends) {
        int holder = walk.action(store).operand(0);
        boolean setUpBefore = store < walk.loopAround(fill.action(), fill.action());
        for (int use = fill.action() + 1; setUpBefore && use < walk.size; use++) {
            Kind kind = walk.action(use).kind();
            if ((kind == Kind.CALL || kind == Kind.RETURN)
                    && walk.action(holder).kind() != Kind.PARAMETER
                    && Arrays.stream(walk.action(use).operands()).anyMatch(operand -> operand == holder)
                    && walk.leads(fill.action(), use, false, ends)) {
                return true;
            }
        }
        return false;
    }

    /** With no caller in sight, nobody can be seen to be done with one result before asking for the next. */
    private void checkReturn(int action) {
        if (!walk.sketch.exported || !walk.program.methods.calls(walk.sketch).isEmpty()) {
            return;
        }
        List<Alias> returned = new ArrayList<>(walk.operand(action, 0));
        returned.addAll(walk.after(action).load(walk.operand(action, 0), Keys.POINTEE));
        for (Alias slice : returned) {
            Route array = slice.route();
            List<Alias> left = walk.after(action).at(array);
            if (!array.isInputField() || array.inElement || !slice.isSliceInUse() || !Alias.leadsTo(left, array)) {
                continue;
            }
            for (Fill fill : fillsOf(array)) {
                if (!fill.has(Deed.PARTLY | Deed.REASSIGNS)
                        && !Alias.advances(left, array)
                        && walk.leads(fill.action(), action, false, i -> false)) {
                    report(array, Hazard.Kind.RETURNED_AND_REFILLED, new Place(walk.sketch, action), fill);
                    return;
                }
            }
        }
    }

    private void report(Route array, Hazard.Kind kind, Place place, Fill fill) {
        reported.add(array);
        hazards.add(new Hazard(kind, place, new Place(walk.sketch, fill.action()), array.declaredField()));
    }

    private void report(Deed keep, Hazard hazard) {
        keep.reported = true;
        reported.add(keep.route());
        hazards.add(hazard);
    }
}
