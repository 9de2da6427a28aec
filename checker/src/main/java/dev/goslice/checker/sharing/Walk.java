package dev.goslice.checker.sharing;

import dev.goslice.checker.ir.Keys;
import dev.goslice.checker.ir.Limit;
import dev.goslice.checker.summary.Action;
import dev.goslice.checker.summary.Action.Kind;
import dev.goslice.checker.summary.Sketch;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Goes through one sketch, and works out what each value may be and what each action does. */
final class Walk {
    /** The second pass sees what one round of a loop leaves for the next. */
    private static final int LOOP_PASSES = 2;

    /** Stands for the nodes of a linked structure, as if they were in a container. */
    private static final String LINKED = "#linked";

    final Sketch sketch;
    final Sharing program;
    final Limit.Counts limits;
    final int size;
    final Route globals = new Route(Route.Start.GLOBALS, Action.NONE, "");

    /** The container in which a thread is taken to keep what it was started with. */
    final Route threads = globals.then("#threads");

    /** What the method returns, and leaves behind, on any path. */
    List<Alias> result = List.of();

    Memory exit;

    /** The action being walked, and the memory so far. */
    int index;

    Memory memory;

    private final Route linked = new Route(Route.Start.NEW, Action.NONE, "");
    private final List<List<Alias>> values;
    private final List<List<Deed>> deeds;
    private final Memory[] after;
    private final @Nullable Route[] roots;
    private final Map<Integer, Application> calls = new HashMap<>();

    /** By the first action of a loop: its last one. Otherwise -1. */
    private final int[] loopEnds;

    private final Set<Deed.Kind> kinds = EnumSet.noneOf(Deed.Kind.class);
    private long looksLeft = Long.MAX_VALUE;
    private int searches;
    private @Nullable Set<Route> givenBack;

    Walk(Sketch sketch, Sharing program) {
        this.sketch = sketch;
        this.program = program;
        this.limits = program.limits;
        this.size = sketch.actions.size();
        this.values = new ArrayList<>(Collections.nCopies(size, List.of()));
        this.deeds = new ArrayList<>(Collections.nCopies(size, List.of()));
        this.roots = new Route[size];
        this.loopEnds = new int[size];
        this.memory = new Memory(Map.of(), false, limits);
        this.exit = memory;
        this.after = new Memory[size];
        Arrays.fill(after, memory);
        Arrays.fill(loopEnds, -1);
    }

    void run() {
        boolean loops = false;
        for (int i = 0; i < size; i++) {
            for (int next : action(i).next()) {
                loopEnds[next] = next <= i ? i : loopEnds[next];
                loops |= next <= i;
            }
            loopEnds[i] = repeats(i) ? Math.max(i, loopEnds[i]) : loopEnds[i];
        }
        Memory start = memory;
        @Nullable Memory[] arriving = new Memory[size];
        for (int pass = 0; pass < (loops ? LOOP_PASSES : 1); pass++) {
            arrive(arriving, 0, start);
            pass(arriving);
        }
    }

    private void pass(@Nullable Memory[] arriving) {
        Memory leaving = null;
        for (index = 0; index < size; index++) {
            Memory arrived = arriving[index];
            if (arrived == null) {
                continue;
            }
            arriving[index] = null;
            memory = arrived;
            deeds.set(index, List.of());
            values.set(index, evaluate(action(index)));
            after[index] = memory;
            for (int next : action(index).next()) {
                arrive(arriving, next, memory);
            }
            if (action(index).kind() == Kind.RETURN) {
                leaving = leaving == null ? memory : leaving.merge(memory);
            }
        }
        exit = leaving == null ? exit : leaving;
    }

    private static void arrive(@Nullable Memory[] arriving, int action, Memory memory) {
        Memory other = arriving[action];
        arriving[action] = other == null ? memory : other.merge(memory);
    }

    private List<Alias> evaluate(Action action) {
        List<Alias> subject = operand(index, 0);
        return switch (action.kind()) {
            case PARAMETER -> List.of(new Alias(root(Route.Start.PARAMETER, "")));
            case GLOBALS -> List.of(new Alias(globals));
            case JOIN -> join(action);
            case NEW -> List.of(new Alias(root(Route.Start.NEW, action.name())));
            case ARRAY ->
                List.of(new Alias(root(Route.Start.NEW, ""))
                        .ending(action.has(Action.FULL) ? Alias.End.FULL : Alias.End.SAME, null));
            case UNKNOWN -> unknown();
            case COPY -> copy(subject);
            case LOAD -> load(action, subject);
            case VIEW -> view(action, subject);
            case POINTER -> pointer(subject);
            case APPEND, SHIFT -> resize(action, subject);
            case CALL -> call();
            default -> {
                perform(action, subject);
                yield List.of();
            }
        };
    }

    private void perform(Action action, List<Alias> subject) {
        switch (action.kind()) {
            case STORE -> store(action, subject, operand(index, 1));
            case WRITE -> {
                int flags =
                        (action.has(Action.SHIFTED) ? Deed.PARTLY : 0) | (action.has(Action.INSIDE) ? Deed.INSIDE : 0);
                for (Alias array : subject) {
                    fill(array, subject, flags, here());
                }
            }
            case CLEAR -> noteAll(Deed.Kind.CLEAR, subject);
            case COMPARE -> {
                compare(subject, operand(index, 1));
                compare(operand(index, 1), subject);
            }
            case RETURN -> result = Alias.union(result, subject, limits);
            case LOCK -> signal(Deed.Kind.LOCK);
            case UNLOCK -> signal(Deed.Kind.UNLOCK);
            case WAIT -> note(Deed.Kind.WAIT, new Alias(globals), action.has(Action.PASSING) ? Deed.PARTLY : 0, here());
            default -> {}
        }
    }

    private void compare(List<Alias> sought, List<Alias> candidates) {
        if (!candidates.isEmpty() && candidates.get(0).route().isElement()) {
            noteAll(Deed.Kind.COMPARE, sought);
        }
    }

    private List<Alias> call() {
        Application call = calls.get(index);
        if (call == null) {
            call = new Application(this, index);
            calls.put(index, call);
        }
        return call.apply();
    }

    /** A variable that holds an object and then something inside it is walking a structure. */
    private List<Alias> join(Action action) {
        List<Alias> value = List.of();
        for (int i = 0; i < action.operands().length; i++) {
            value = Alias.union(value, operand(index, i), limits);
        }
        boolean walks = false;
        for (Alias outer : value) {
            for (Alias inner : value) {
                walks |= inner.route() != outer.route() && inner.route().startsWith(outer.route());
            }
        }
        return walks ? flagged(value, Alias.VAGUE) : value;
    }

    static List<Alias> flagged(List<Alias> value, int flags) {
        List<Alias> changed = new ArrayList<>(value.size());
        for (Alias alias : value) {
            changed.add(alias.with(flags));
        }
        return changed;
    }

    List<Alias> unknown() {
        return List.of(new Alias(root(Route.Start.UNKNOWN, "")));
    }

    private List<Alias> copy(List<Alias> original) {
        Route copy = root(Route.Start.NEW, "");
        Map<Route, List<Alias>> cells = new LinkedHashMap<>(memory.cells);
        for (Route field : copy.children()) {
            cells.remove(field);
        }
        memory = new Memory(cells, memory.locked, limits).with(Map.of(copy.then(Keys.ORIGINAL), original));
        return List.of(new Alias(copy));
    }

    private List<Alias> load(Action action, List<Alias> holders) {
        if (action.has(Action.FLAT)) {
            return List.of();
        }
        if (!action.has(Action.INLINE)) {
            return memory.load(holders, action.name());
        }
        List<Alias> arrays = new ArrayList<>();
        for (Alias holder : holders) {
            arrays.add(new Alias(
                    holder.route().then(action.name()), Alias.End.FULL, holder.flags() & Alias.VAGUE, null, null));
        }
        return arrays;
    }

    private List<Alias> view(Action action, List<Alias> slices) {
        int flags = (action.has(Action.SHIFTED) ? Alias.SHIFTED : 0) | (action.has(Action.INSIDE) ? Alias.LENT : 0);
        List<Alias> views = List.of();
        for (Alias slice : slices) {
            Alias view = slice;
            if (action.has(Action.FULL)) {
                view = slice.ending(Alias.End.CLIPPED, null);
            } else if (action.has(Action.CUT | Action.EMPTY)) {
                view = slice.ending(action.has(Action.EMPTY) ? Alias.End.EMPTY : Alias.End.CUT, null);
            }
            views = Alias.union(views, List.of(view.with(flags)), limits);
        }
        if (action.has(Action.EMPTY)) {
            noteAll(Deed.Kind.CLEAR, slices);
        }
        return views;
    }

    /** An element of an array that lies inside an element moves along with the outer one. */
    private List<Alias> pointer(List<Alias> slices) {
        List<Alias> pointers = new ArrayList<>();
        for (Alias slice : slices) {
            if (slice.end() == Alias.End.POINTER) {
                pointers.add(slice);
            } else if (!limits.isReached(Limit.ROUTE_LENGTH, slice.route().length)) {
                pointers.add(new Alias(slice.route().then(Keys.ELEMENTS)).ending(Alias.End.POINTER, null));
            }
        }
        return pointers;
    }

    private List<Alias> resize(Action action, List<Alias> slices) {
        boolean reassigns = action.has(Action.REASSIGNS);
        List<Alias> resized = slices.isEmpty() ? unknown() : List.of();
        for (Alias slice : slices) {
            Alias next;
            if (action.kind() == Kind.SHIFT) {
                note(
                        Deed.Kind.SHIFT,
                        slice,
                        (action.has(Action.CUT) ? 0 : Deed.PARTLY) | (reassigns ? Deed.REASSIGNS : 0),
                        here());
                next = slice.ending(action.has(Action.CUT) ? Alias.End.CUT : Alias.End.GROWN, null);
            } else {
                boolean whole = slice.end() == Alias.End.SAME && slice.route().isInput();
                int flags = (reassigns ? Deed.REASSIGNS : 0) | (action.has(Action.INSIDE) ? Deed.INSIDE : 0);
                append(whole ? slice.ending(Alias.End.SAME, here()) : slice, slices, flags, here());
                next = slice.end() == Alias.End.CLIPPED || slice.end() == Alias.End.FULL && !reassigns
                        ? moved(slice, root(Route.Start.NEW, ""))
                        : slice.ending(Alias.End.GROWN, whole ? here() : slice.grownAt());
            }
            resized = Alias.union(resized, List.of(next), limits);
        }
        return resized;
    }

    /** The result of an append that surely takes a new array. */
    Alias moved(Alias slice, Route array) {
        Route elements = array.then(Keys.ELEMENTS);
        List<Alias> carried = memory.at(slice.route().then(Keys.ELEMENTS));
        if (!carried.isEmpty()) {
            memory = memory.with(Map.of(elements, Alias.union(memory.at(elements), carried, limits)));
        }
        return new Alias(array).ending(Alias.End.GROWN, null);
    }

    /** Notes an append to one of the slices that a value may be, and gives the deed unless the slice has no room. */
    @Nullable
    Deed append(Alias slice, List<Alias> value, int flags, Place place) {
        if (slice.isCut()) {
            fill(slice, value, flags & ~Deed.REASSIGNS | (slice.end() == Alias.End.CUT ? Deed.PARTLY : 0), place);
        }
        return slice.hasNoRoom() ? null : note(Deed.Kind.APPEND, slice, flags, place);
    }

    /** Writing further and further into an array overwrites nothing. */
    @Nullable
    Deed fill(Alias array, List<Alias> value, int flags, Place place) {
        return Alias.advances(value, array.route())
                ? null
                : note(Deed.Kind.FILL, array.ending(Alias.End.SAME, null), flags, place);
    }

    private void store(Action action, List<Alias> holders, List<Alias> value) {
        boolean element = action.name().equals(Keys.ELEMENTS);
        List<Alias> stored = new ArrayList<>(value.size());
        for (Alias alias : value) {
            stored.add(alias.storedAt(here()));
        }
        Map<Route, List<Alias>> changes = new LinkedHashMap<>();
        for (Alias holder : holders) {
            Route location = holder.route().then(action.name());
            if (!element) {
                note(Deed.Kind.STORE, holder, 0, here()).field = action.name();
            }
            if (action.has(Action.FLAT) || limits.isReached(Limit.ROUTE_LENGTH, holder.route().length)) {
                continue;
            }
            if (element) {
                changes.put(location, Alias.union(memory.at(location), stored, limits));
                keepAll(action, location, value, holder.end() == Alias.End.GROWN);
                if (action.has(Action.PASSING)) {
                    noteUpdate(action, holder);
                }
            } else {
                changes.put(location, stored);
                replace(location, stored, false);
                noteUpdate(action, holder);
                keepLinked(location, value);
                keepInNode(holder, value);
            }
        }
        memory = memory.with(changes);
    }

    private void keepAll(Action store, Route holder, List<Alias> value, boolean extension) {
        int flags = (extension ? Deed.EXTENDS : 0)
                | (store.has(Action.QUEUED) ? Deed.QUEUED : 0)
                | (store.has(Action.INDEXED) ? Deed.INDEXED : 0)
                | (store.has(Action.CARRIED) ? Deed.CARRIED : 0)
                | (store.has(Action.KEYED) ? Deed.KEYED : 0)
                | (store.has(Action.RELEASE) ? Deed.RELEASE : 0);
        if (!store.has(Action.PASSING)) {
            keep(holder, value, flags, here());
        }
    }

    /** A node that is linked to others of its kind, or put in front of what the field held, is kept as in a container. */
    private void keepLinked(Route location, List<Alias> value) {
        for (Alias node : value) {
            boolean ownKind = !node.route().type.isEmpty() && node.route().type.equals(Keys.owner(location.field));
            if (location.parent == node.route() && ownKind) {
                keep(linked.then(Keys.ELEMENTS), List.of(node), 0, here());
            } else if (location.isInput() && !node.route().isInput() && (ownKind || holds(node, location))) {
                keep(location.root.then(LINKED).then(Keys.ELEMENTS), List.of(node), 0, here());
            }
        }
    }

    /** A field of one node among many keeps its value as a container does, since the next store may go to another. */
    void keepInNode(Alias node, List<Alias> value) {
        Route route = node.route();
        if (route.isInput() && (node.has(Alias.VAGUE) || route.inElement)) {
            for (Alias kept : value) {
                if (kept.route().root != route.root) {
                    keep(route.root.then(LINKED).then(Keys.ELEMENTS), List.of(kept), Deed.IN_NODE, here());
                }
            }
        }
    }

    private boolean holds(Alias node, Route older) {
        for (Route field : node.route().children()) {
            if (!field.field.startsWith("#") && Alias.leadsTo(memory.cells.getOrDefault(field, List.of()), older)) {
                return true;
            }
        }
        return false;
    }

    /** Notes that a container now holds the value, and all inside it. What is wrapped is blamed on its wrapping. */
    List<Deed> keep(Route holder, List<Alias> value, int flags, Place place) {
        List<Deed> keeps = new ArrayList<>();
        for (Memory.Held held : memory.contents(value)) {
            Place since = held.alias().since();
            Deed keep = held.isDirect() || since == null
                    ? note(Deed.Kind.KEEP, held.alias(), flags | (held.isDirect() ? 0 : Deed.WRAPPED), place)
                    : note(Deed.Kind.KEEP, held.alias(), flags & ~Deed.DISPATCHED | Deed.WRAPPED, since);
            keep.holder = holder;
            keep.oldest = held.oldest();
            keeps.add(keep);
        }
        return keeps;
    }

    private void noteUpdate(Action store, Alias holder) {
        Action value = store.operand(1) == Action.NONE ? store : action(store.operand(1));
        boolean appends = value.kind() == Kind.APPEND || value.kind() == Kind.CALL;
        for (Alias alias : appends ? operand(index, 1) : List.<Alias>of()) {
            Route location = holder.route().then(store.name());
            if (alias.end() == Alias.End.GROWN && Alias.leadsTo(memory.at(location), alias.route())) {
                note(Deed.Kind.UPDATE, holder, 0, new Place(sketch, store.operand(1))).field = store.name();
                return;
            }
        }
    }

    /** Notes what a field loses by getting a new value: its array, or some of its elements. */
    void replace(Route location, List<Alias> value, boolean maybe) {
        for (Alias old : memory.at(location)) {
            boolean stays = Alias.leadsTo(value, old.route());
            if (!old.isCut() && !old.has(Alias.SHIFTED | Alias.LENT) && (!stays || maybe)) {
                note(Deed.Kind.RENEW, old, stays ? Deed.PARTLY : 0, here());
            }
            for (Alias next : value) {
                if (next.route() == old.route() && next.isCut() && !old.isCut()) {
                    note(Deed.Kind.CLEAR, old, 0, here());
                }
            }
        }
    }

    void signal(Deed.Kind kind) {
        note(kind, new Alias(globals), 0, here());
        memory = memory.locked(kind == Deed.Kind.LOCK);
    }

    private void noteAll(Deed.Kind kind, List<Alias> subjects) {
        for (Alias subject : subjects) {
            note(kind, subject.ending(Alias.End.SAME, null), 0, here());
        }
    }

    Deed note(Deed.Kind kind, Alias subject, int flags, Place place) {
        // A thread does not inherit its starter's locks.
        boolean locked =
                (flags & Deed.ON_THREAD) == 0 && (memory.locked || action(index).has(Action.LOCKED));
        Deed deed = new Deed(kind, subject, flags | (locked ? Deed.LOCKED : 0), place);
        if (deeds.get(index).isEmpty()) {
            deeds.set(index, new ArrayList<>(2));
        }
        if (limits.isReached(Limit.ACTION_DEEDS, deeds.get(index).size())) {
            deed.addWidened(deeds.get(index), globals);
        } else {
            deeds.get(index).add(deed);
        }
        kinds.add(kind);
        return deed;
    }

    private Route root(Route.Start start, String type) {
        Route root = roots[index];
        if (root == null) {
            root = new Route(start, index, type);
            roots[index] = root;
        }
        return root;
    }

    Place here() {
        return new Place(sketch, index);
    }

    Action action(int position) {
        return sketch.actions.get(position);
    }

    List<Alias> value(int action) {
        return action == Action.NONE ? List.of() : values.get(action);
    }

    List<Alias> operand(int action, int position) {
        return value(action(action).operand(position));
    }

    /** Runs the searches for bugs, and cuts them off when they have looked at too many deeds. */
    void inspect(Runnable inspection) {
        looksLeft = (long) Limit.INSPECTION.value * (size + Limit.CELLS.value);
        try {
            inspection.run();
        } catch (Exhausted e) {
            limits.add(Limit.INSPECTION);
        }
        looksLeft = Long.MAX_VALUE;
    }

    private static final class Exhausted extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    List<Deed> deeds(int action) {
        looksLeft -= 1 + deeds.get(action).size();
        if (looksLeft < 0) {
            throw new Exhausted();
        }
        return deeds.get(action);
    }

    Memory after(int action) {
        return after[action];
    }

    boolean does(Deed.Kind kind) {
        return kinds.contains(kind);
    }

    boolean does(int action, Deed.Kind kind) {
        for (Deed deed : deeds(action)) {
            if (deed.kind == kind) {
                return true;
            }
        }
        return false;
    }

    boolean does(int action, Deed.Kind kind, Route subject) {
        for (Deed deed : deeds(action)) {
            if (deed.kind == kind && deed.route() == subject) {
                return true;
            }
        }
        return false;
    }

    /** Whether the field that holds an array is given another on every way from an action to the method's end. */
    boolean handsOver(int action, Route array) {
        if (array.length == 0 || array.inElement || !does(Deed.Kind.RENEW)) {
            return false;
        }
        for (int i = 0; i < size; i++) {
            if (action(i).kind() == Kind.RETURN && leads(action, i, false, step -> replaces(step, array))) {
                return false;
            }
        }
        return true;
    }

    /** Whether the action surely takes the array, or an object on the way to it, out of its field. */
    boolean replaces(int action, Route array) {
        for (Deed deed : deeds(action)) {
            if (deed.kind == Deed.Kind.RENEW && !deed.has(Deed.PARTLY) && array.startsWith(deed.route())) {
                return true;
            }
        }
        return false;
    }

    /** Whether a keep is in a container of the caller's, and not in an extension of one that is dropped again. */
    boolean outlivesCall(Deed keep) {
        Route holder = keep.holder;
        if (holder == null || !holder.isInput() || !keep.has(Deed.EXTENDS)) {
            return holder != null && holder.isInput();
        }
        List<List<Alias>> left = new ArrayList<>(exit.cells.values());
        left.add(result);
        for (List<Alias> value : left) {
            for (Alias slice : value) {
                if (slice.route() == holder.parent && slice.end() == Alias.End.GROWN) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The elements that the method takes out of a pool and puts back. */
    Set<Route> givenBack() {
        if (givenBack == null) {
            givenBack = new LinkedHashSet<>();
            for (int i = 0; i < size; i++) {
                for (Deed deed : deeds(i)) {
                    if (deed.isRelease() && deed.route() == deed.holder) {
                        givenBack.add(deed.route());
                    }
                }
            }
        }
        return givenBack;
    }

    boolean waitsAfter(int action) {
        for (int i = action; i < size; i++) {
            if (does(i, Deed.Kind.WAIT)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the action makes the object that the route starts from, or picks the element that it leads through. */
    boolean redefines(int action, Route route) {
        if (!route.isInput() && route.action == action) {
            return true;
        }
        Kind kind = action(action).kind();
        if (route.inElement && (kind == Kind.LOAD || kind == Kind.CALL || kind == Kind.POINTER)) {
            for (Alias picked : value(action)) {
                boolean picks = kind == Kind.CALL
                        ? picked.route().inElement && !isGiven(action, picked.route())
                        : picked.route().isElement();
                if (picks && route.startsWith(picked.route())) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean isGiven(int call, Route route) {
        for (int position = 0; position < action(call).operands().length; position++) {
            if (Alias.leadsTo(operand(call, position), route)) {
                return true;
            }
        }
        return false;
    }

    /** The call that {@code forEach} makes is a loop in itself. */
    private boolean repeats(int action) {
        return action(action).kind() == Kind.CALL && action(action).has(Action.RANGED);
    }

    /** The first action of the innermost loop around two actions, or -1. */
    int loopAround(int first, int second) {
        int header = Math.min(first, second);
        while (header >= 0 && loopEnds[header] < Math.max(first, second)) {
            header--;
        }
        return header;
    }

    /**
     * Whether control can get from one action to another without passing one that {@code blocks}.
     *
     * @param again whether it may return from the method and enter it again on the way
     */
    boolean leads(int from, int to, boolean again, IntPredicate blocks) {
        if (from == to && repeats(from)) {
            return true;
        }
        if (limits.isReached(Limit.SEARCHES, searches++)) {
            return false;
        }
        BitSet seen = new BitSet(size);
        Deque<Integer> pending = new ArrayDeque<>(List.of(from));
        while (!pending.isEmpty()) {
            Action action = action(pending.remove());
            for (int next : again && action.kind() == Kind.RETURN ? new int[] {0} : action.next()) {
                if (next == to) {
                    return true;
                }
                if (!seen.get(next)) {
                    seen.set(next);
                    if (!blocks.test(next)) {
                        pending.add(next);
                    }
                }
            }
        }
        return false;
    }
}
