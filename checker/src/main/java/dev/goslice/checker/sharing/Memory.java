package dev.goslice.checker.sharing;

import dev.goslice.checker.ir.Keys;
import dev.goslice.checker.ir.Limit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the fields that a method has assigned hold at one point of it. Immutable. */
final class Memory {
    /** By the route to the field. A field that is not here holds what that route stands for. */
    final Map<Route, List<Alias>> cells;

    /** Whether a lock may be held. */
    final boolean locked;

    private final Limit.Counts limits;

    /**
     * Something inside a value.
     *
     * @param oldest the action that made the oldest of the objects around it, or {@link Integer#MAX_VALUE} if the value
     *     is the thing itself
     */
    record Held(Alias alias, int oldest) {
        boolean isDirect() {
            return oldest == Integer.MAX_VALUE;
        }
    }

    Memory(Map<Route, List<Alias>> cells, boolean locked, Limit.Counts limits) {
        this.cells = cells;
        this.locked = locked;
        this.limits = limits;
    }

    Memory locked(boolean held) {
        return held == locked ? this : new Memory(cells, held, limits);
    }

    List<Alias> load(List<Alias> holders, String field) {
        List<Alias> value = List.of();
        for (Alias holder : holders) {
            if (limits.isReached(Limit.ROUTE_LENGTH, holder.route().length)) {
                continue;
            }
            for (Alias found : at(holder.route().then(field))) {
                value = Alias.union(value, List.of(found.storedAt(null).with(holder.flags() & Alias.VAGUE)), limits);
            }
        }
        return value;
    }

    List<Alias> at(Route location) {
        List<Alias> stored = cells.get(location);
        Route holder = location.parent;
        if (stored != null || holder == null) {
            return stored != null ? stored : List.of(new Alias(location));
        }
        if (holder.start != Route.Start.NEW || location.field.equals(Keys.ORIGINAL)) {
            return location.field.equals(Keys.ORIGINAL) ? List.of() : List.of(new Alias(location));
        }
        List<Alias> originals = cells.get(holder.then(Keys.ORIGINAL));
        if (originals == null) {
            return location.isElement() && holder.length == 0 ? List.of() : List.of(new Alias(location));
        }
        List<Alias> value = List.of();
        for (Alias original : originals) {
            // Only older objects are asked, since a copy made in a loop can be a copy of itself.
            if (original.route().isInput() || original.route().action < holder.action) {
                value = Alias.union(value, at(original.route().then(location.field)), limits);
            }
        }
        return value;
    }

    /** Replaces what each location holds. */
    Memory with(Map<Route, List<Alias>> changes) {
        if (changes.isEmpty()) {
            return this;
        }
        Map<Route, List<Alias>> changed = new LinkedHashMap<>(cells);
        changed.putAll(changes);
        return bounded(changed, locked);
    }

    Memory merge(Memory other) {
        if (cells == other.cells) {
            return locked(locked || other.locked);
        }
        Map<Route, List<Alias>> merged = new LinkedHashMap<>();
        for (Map.Entry<Route, List<Alias>> cell : cells.entrySet()) {
            merged.put(cell.getKey(), Alias.union(cell.getValue(), other.before(cell.getKey()), limits));
        }
        for (Map.Entry<Route, List<Alias>> cell : other.cells.entrySet()) {
            if (!cells.containsKey(cell.getKey())) {
                merged.put(cell.getKey(), Alias.union(cell.getValue(), before(cell.getKey()), limits));
            }
        }
        return bounded(merged, locked || other.locked);
    }

    /** A new object that a path has stored nothing in does not exist on that path. */
    private List<Alias> before(Route location) {
        boolean absent = location.start == Route.Start.NEW && location.length == 1 && !cells.containsKey(location);
        return absent && !cells.containsKey(location.root.then(Keys.ORIGINAL)) ? List.of() : at(location);
    }

    /** Forgetting what a new object holds can only hide sharing; forgetting a store into an input could invent some. */
    private Memory bounded(Map<Route, List<Alias>> all, boolean held) {
        Iterator<Route> oldestFirst = all.keySet().iterator();
        while (oldestFirst.hasNext() && limits.isReached(Limit.LOCATIONS, all.size() - 1)) {
            if (!oldestFirst.next().isInput()) {
                oldestFirst.remove();
            }
        }
        return new Memory(all, held, limits);
    }

    /** The value, and all that the objects made by the method hold of it. */
    List<Held> contents(List<Alias> value) {
        List<Held> found = new ArrayList<>();
        for (Alias alias : value) {
            found.add(new Held(alias, Integer.MAX_VALUE));
        }
        Set<Route> opened = new HashSet<>();
        for (int i = 0; i < found.size() && !limits.isReached(Limit.REACH, i); i++) {
            Route object = found.get(i).alias().route();
            if (!object.isInput() && opened.add(object)) {
                addFields(object, Math.min(found.get(i).oldest(), object.action), found);
            }
        }
        return found;
    }

    /** All that has been put in the caller's objects. */
    List<Held> inInputs() {
        List<Held> stored = new ArrayList<>();
        for (Map.Entry<Route, List<Alias>> cell : cells.entrySet()) {
            if (cell.getKey().isInput()) {
                stored.addAll(contents(cell.getValue()));
            }
        }
        return stored;
    }

    private void addFields(Route object, int oldest, List<Held> found) {
        int before = found.size();
        Set<String> fields = new LinkedHashSet<>();
        addStored(object, fields);
        boolean unchanged = fields.isEmpty();
        List<Alias> originals = cells.getOrDefault(object.then(Keys.ORIGINAL), List.of());
        for (Alias original : originals) {
            addStored(original.route(), fields);
        }
        for (String field : fields) {
            for (Alias alias : at(object.then(field))) {
                found.add(new Held(alias, oldest));
            }
        }
        for (Alias original : originals) {
            // What the caller's struct holds is for the caller to say.
            if (unchanged && (original.route().isInput() || found.size() == before)) {
                found.add(new Held(original, oldest));
            }
        }
    }

    private void addStored(Route object, Set<String> fields) {
        for (Route child : object.children()) {
            if (cells.containsKey(child) && !child.field.equals(Keys.ORIGINAL)) {
                fields.add(child.field);
            }
        }
    }
}
