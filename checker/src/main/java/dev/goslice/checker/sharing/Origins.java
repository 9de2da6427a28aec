package dev.goslice.checker.sharing;

import dev.goslice.checker.ir.Keys;
import dev.goslice.checker.ir.Limit;
import dev.goslice.checker.summary.Action;
import dev.goslice.checker.summary.Action.Kind;
import dev.goslice.checker.summary.Sketch;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Traces a value back through the whole program to where it is made: from a parameter to all callers, and from a field
 * to all its writers. This gives each field one abstract value.
 */
final class Origins {
    /** How many containers inside one another are looked into. */
    private static final int NESTING = 2;

    private final Methods methods;
    private final Limit.Counts limits;
    private final Map<String, Found> ofFields = new HashMap<>();

    /** By the name of a field that any object may have, such as its elements: the stores into it, by container. */
    private final Map<String, Map<Object, List<Place>>> storesByContainer = new HashMap<>();

    /** Where a value comes from. */
    private static final class Found {
        final Set<Place> seen = new LinkedHashSet<>();
        final Deque<Place> pending = new ArrayDeque<>();
        final List<Place> makers = new ArrayList<>();
        final Set<String> fields = new LinkedHashSet<>();

        /** Whether it may also come from code that cannot be seen. */
        boolean open;

        void add(@Nullable Place value) {
            if (value != null && seen.add(value)) {
                pending.add(value);
            }
        }
    }

    Origins(Methods methods, Limit.Counts limits) {
        this.methods = methods;
        this.limits = limits;
    }

    List<Sketch> lambdas(Place function) {
        Map<String, Sketch> lambdas = new TreeMap<>();
        for (Place maker : trace(function, false, 0).makers) {
            Sketch lambda = maker.action().kind() == Kind.NEW
                    ? methods.find(maker.action().name())
                    : null;
            if (lambda != null) {
                lambdas.put(lambda.key, lambda);
            }
        }
        return new ArrayList<>(lambdas.values());
    }

    boolean mayHaveRoom(Place slice) {
        return mayHaveRoom(trace(slice, false, 0));
    }

    boolean mayHaveRoom(String field) {
        return mayHaveRoom(ofField(field));
    }

    /** The same for the slices in the container that a field holds. */
    boolean elementsMayHaveRoom(String field) {
        return mayHaveRoom(ofElements(field));
    }

    /** Whether a field, or the container in it, may hold a pointer to an element of a slice. */
    boolean mayHoldPointer(String field) {
        for (Found found : List.of(ofField(field), ofElements(field))) {
            for (Place maker : found.makers) {
                if (maker.action().kind() == Kind.POINTER) {
                    return true;
                }
            }
        }
        return false;
    }

    private Found ofElements(String field) {
        Found containers = new Found();
        addWriters(field, containers);
        Found elements = new Found();
        addContents(follow(containers, true, 1), Keys.ELEMENTS, elements);
        return follow(elements, false, 1);
    }

    /** Whether every map that the program puts in the field is nil, and there is one. */
    boolean holdsOnlyNil(String field) {
        Found found = ofField(field);
        for (Place maker : found.makers) {
            if (maker.action().kind() != Kind.NEW || !maker.action().has(Action.EMPTY)) {
                return false;
            }
        }
        return !found.open && found.pending.isEmpty() && !found.makers.isEmpty() && !methods.hasUnseenCodeBeside(field);
    }

    /** Whether the program gives the field's slice a capacity of its choice anywhere. */
    boolean isReserved(String field) {
        Found found = new Found();
        addWriters(field, found);
        for (Place value : follow(found, true, 0).seen) {
            Kind kind = value.action().kind();
            if ((kind == Kind.ARRAY || kind == Kind.VIEW) && value.action().has(Action.RESERVED)) {
                return true;
            }
        }
        return false;
    }

    private static boolean mayHaveRoom(Found found) {
        for (Place maker : found.makers) {
            if (maker.action().kind() != Kind.NEW && !maker.action().has(Action.FULL)) {
                return true;
            }
        }
        return found.open;
    }

    private Found ofField(String field) {
        Found found = ofFields.get(field);
        if (found == null) {
            found = new Found();
            addWriters(field, found);
            ofFields.put(field, follow(found, false, 0));
        }
        return found;
    }

    private Found trace(Place value, boolean throughViews, int nesting) {
        Found found = new Found();
        found.add(value);
        return follow(found, throughViews, nesting);
    }

    /** With {@code throughViews}, a slice is traced to its array, and not just to where it got its capacity. */
    private Found follow(Found found, boolean throughViews, int nesting) {
        for (int visited = 0; !found.pending.isEmpty() && !limits.isReached(Limit.ORIGINS, visited); visited++) {
            Place value = found.pending.remove();
            Action action = value.action();
            switch (action.kind()) {
                case JOIN -> {
                    for (int i = 0; i < action.operands().length; i++) {
                        found.add(value.input(i));
                    }
                }
                case PARAMETER -> addArguments(value, found);
                case LOAD -> addLoaded(value, found, nesting);
                case CALL -> addResults(action, found);
                case UNKNOWN -> found.open = true;
                default -> {
                    boolean sameRoom = action.kind() == Kind.VIEW
                            && !action.has(Action.CUT | Action.EMPTY | Action.FULL | Action.RESERVED);
                    if (sameRoom || throughViews && isDerived(action)) {
                        found.add(value.input(0));
                    } else {
                        found.makers.add(value);
                    }
                }
            }
        }
        return found;
    }

    private static boolean isDerived(Action action) {
        return switch (action.kind()) {
            case VIEW, APPEND, SHIFT, COPY -> true;
            default -> false;
        };
    }

    private void addArguments(Place parameter, Found found) {
        found.open |= methods.isEntry(parameter.sketch()) || !methods.isCompiled(parameter.sketch());
        for (Place call : methods.calls(parameter.sketch())) {
            found.add(call.input(parameter.index()));
        }
    }

    private void addResults(Action call, Found found) {
        List<Sketch> targets = methods.implementations(call);
        found.open |= targets.isEmpty() || call.has(Action.FUNCTION);
        for (Sketch target : targets) {
            for (int i = 0; i < target.actions.size(); i++) {
                if (target.actions.get(i).kind() == Kind.RETURN) {
                    found.add(new Place(target, i).input(0));
                }
            }
        }
    }

    private void addLoaded(Place load, Found found, int nesting) {
        String field = load.action().name();
        Place holder = load.input(0);
        if (!field.startsWith("#")) {
            if (!load.action().has(Action.INLINE)) {
                addWriters(field, found);
            }
        } else if (holder == null || nesting >= NESTING) {
            found.open = true;
        } else {
            addContents(trace(holder, true, nesting + 1), field, found);
        }
    }

    private void addWriters(String field, Found found) {
        if (found.fields.add(field)) {
            found.open |= !methods.isClosed(field) && !methods.isExhaustedInLibrary(field);
            for (Place store : methods.stores(field)) {
                found.add(store.input(1));
            }
        }
    }

    private void addContents(Found containers, String field, Found found) {
        found.open |= containers.open;
        List<Object> homes = new ArrayList<>(containers.fields);
        homes.addAll(containers.seen);
        for (Object home : homes) {
            for (Place store : storesInto(field).getOrDefault(home, List.of())) {
                found.add(store.input(1));
            }
        }
    }

    private Map<Object, List<Place>> storesInto(String field) {
        Map<Object, List<Place>> stores = storesByContainer.get(field);
        if (stores == null) {
            stores = new HashMap<>();
            for (Place store : methods.stores(field)) {
                Set<Object> homes = new LinkedHashSet<>();
                addHomes(store.input(0), homes, new HashSet<>());
                for (Object home : homes) {
                    Methods.add(stores, home, store);
                }
            }
            storesByContainer.put(field, stores);
        }
        return stores;
    }

    /** A container is known by the field that its method finds it in, or else by the action that gives it. */
    private static void addHomes(@Nullable Place container, Set<Object> homes, Set<Place> seen) {
        if (container == null || !seen.add(container) || seen.size() > Limit.ORIGINS.value) {
            return;
        }
        Action action = container.action();
        if (action.kind() == Kind.JOIN || isDerived(action)) {
            for (int i = 0; i < (action.kind() == Kind.JOIN ? action.operands().length : 1); i++) {
                addHomes(container.input(i), homes, seen);
            }
        } else {
            homes.add(action.kind() == Kind.LOAD && !action.name().startsWith("#") ? action.name() : container);
        }
    }
}
