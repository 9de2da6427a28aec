package dev.goslice.checker.sharing;

import dev.goslice.checker.ir.Keys;
import dev.goslice.checker.ir.Limit;
import dev.goslice.checker.summary.Action;
import dev.goslice.checker.summary.Action.Kind;
import dev.goslice.checker.summary.ClassFacts;
import dev.goslice.checker.summary.Sketch;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The sketches of the whole program, and which of them a call can run. */
public final class Methods {
    final Origins origins;

    /** Those of the compilation, in the order of their keys, so that no answer depends on the order of files. */
    private final Map<String, Sketch> compiled = new TreeMap<>();

    private final Map<String, Sketch> byKey = new HashMap<>();
    private final Function<String, @Nullable ClassFacts> library;
    private final Limit.Counts limits;
    private final Set<String> closedFields;
    private final Map<String, List<Sketch>> overriders = new HashMap<>();
    private final Map<String, List<Place>> callsByName = new HashMap<>();
    private final Map<String, List<Place>> storesByField = new HashMap<>();
    private final Map<String, List<Sketch>> usersByField = new HashMap<>();
    private final Map<Place, List<Sketch>> functionTargets = new HashMap<>();
    private final Map<String, Map<String, Place>> appendsByClass = new HashMap<>();
    private @Nullable Map<Sketch, List<Sketch>> callers;

    /**
     * Indexes a compilation.
     *
     * @param closedFields its fields that no other package can assign
     * @param library the facts of the class that declares a member, unless that class is part of the compilation
     */
    public Methods(
            Collection<Sketch> sketches,
            Set<String> closedFields,
            Function<String, @Nullable ClassFacts> library,
            Limit.Counts limits) {
        this.library = library;
        this.limits = limits;
        this.closedFields = closedFields;
        this.origins = new Origins(this, limits);
        for (Sketch sketch : sketches) {
            compiled.put(sketch.key, sketch);
        }
        for (Sketch sketch : compiled.values()) {
            index(sketch);
        }
    }

    private void index(Sketch sketch) {
        byKey.put(sketch.key, sketch);
        for (String overridden : sketch.overrides) {
            add(overriders, overridden, sketch);
        }
        for (int i = 0; i < sketch.actions.size(); i++) {
            Action action = sketch.actions.get(i);
            if (action.kind() == Kind.CALL || action.kind() == Kind.STORE) {
                add(action.kind() == Kind.CALL ? callsByName : storesByField, action.name(), new Place(sketch, i));
            }
            if ((action.kind() == Kind.LOAD || action.kind() == Kind.STORE)
                    && !action.name().startsWith("#")) {
                add(usersByField, action.name(), sketch);
            }
            if (sketch.exported && appendsToOwnField(sketch, action)) {
                String owner = Keys.owner(action.name());
                appendsByClass.putIfAbsent(owner, new TreeMap<>());
                appendsByClass.get(owner).putIfAbsent(action.name(), new Place(sketch, action.operand(1)));
            }
        }
    }

    private static boolean appendsToOwnField(Sketch method, Action store) {
        if (store.kind() != Kind.STORE
                || store.operand(0) != 0
                || store.operand(1) == Action.NONE
                || !Keys.owner(store.name()).equals(Keys.owner(method.key))) {
            return false;
        }
        Action value = method.actions.get(store.operand(1));
        return value.kind() == Kind.APPEND
                && value.has(Action.REASSIGNS)
                && value.operand(0) != Action.NONE
                && method.actions.get(value.operand(0)).kind() == Kind.LOAD;
    }

    /** By field: an append with which a public method of the class makes that field of its object longer. */
    Map<String, Place> appendsToOwnFields(String classKey) {
        return appendsByClass.getOrDefault(classKey, Map.of());
    }

    static <K, V> void add(Map<K, List<V>> lists, K key, V value) {
        List<V> list = lists.get(key);
        if (list == null) {
            list = new ArrayList<>(2);
            lists.put(key, list);
        }
        list.add(value);
    }

    public Collection<Sketch> all() {
        return compiled.values();
    }

    boolean isCompiled(Sketch method) {
        return byKey.get(method.key) == method;
    }

    @Nullable
    public Sketch find(String key) {
        Sketch sketch = byKey.get(key);
        ClassFacts declaring = sketch == null ? library.apply(key) : null;
        return declaring == null ? sketch : declaring.sketches().get(key);
    }

    /** The methods of the compilation that override or implement one. */
    public List<Sketch> overriders(String key) {
        return overriders.getOrDefault(key, List.of());
    }

    /** The method that a call names and its overriders, without the lambdas. */
    List<Sketch> implementations(Action call) {
        Sketch named = find(call.name());
        List<Sketch> others = call.has(Action.VIRTUAL) ? overriders(call.name()) : List.of();
        if (others.isEmpty() || limits.isReached(Limit.TARGETS, others.size() - 1)) {
            return named == null ? List.of() : List.of(named);
        }
        List<Sketch> all = new ArrayList<>(others);
        if (named != null) {
            all.add(0, named);
        }
        return all;
    }

    /** Of more implementations than are followed, the first. */
    @Nullable
    Sketch sample(Action call) {
        List<Sketch> others = call.has(Action.VIRTUAL) ? overriders(call.name()) : List.of();
        return others.size() > Limit.TARGETS.value ? others.get(0) : null;
    }

    List<Sketch> targets(Place call) {
        Place function = call.action().has(Action.FUNCTION) ? call.input(0) : null;
        if (function == null) {
            return implementations(call.action());
        }
        List<Sketch> targets = functionTargets.get(call);
        if (targets == null) {
            targets = new ArrayList<>(implementations(call.action()));
            for (Sketch lambda : origins.lambdas(function)) {
                if (!limits.isReached(Limit.TARGETS, targets.size())) {
                    targets.add(lambda);
                }
            }
            functionTargets.put(call, targets);
        }
        return targets;
    }

    /** All that a method calls, and its lambdas. */
    List<Sketch> callees(Sketch caller) {
        Set<Sketch> callees = new LinkedHashSet<>();
        for (int i = 0; i < caller.actions.size(); i++) {
            Action action = caller.actions.get(i);
            Sketch lambda = action.kind() == Kind.NEW && action.name().indexOf('#') >= 0 ? find(action.name()) : null;
            if (lambda != null) {
                callees.add(lambda);
            } else if (action.kind() == Kind.CALL) {
                callees.addAll(targets(new Place(caller, i)));
                Sketch sample = sample(action);
                if (sample != null) {
                    callees.add(sample);
                }
            }
        }
        return new ArrayList<>(callees);
    }

    /** The methods of the compilation that may call one, or that make it if it is a lambda. */
    public List<Sketch> callers(Sketch callee) {
        if (callers == null) {
            callers = new HashMap<>();
            for (Sketch caller : compiled.values()) {
                for (Sketch called : callees(caller)) {
                    add(callers, called, caller);
                }
            }
        }
        return callers.getOrDefault(callee, List.of());
    }

    /** Whether an action calls a method that other packages can call, itself or through an interface. */
    public boolean callsExported(Place action) {
        for (Sketch target : action.isCall() ? implementations(action.action()) : List.<Sketch>of()) {
            if (target.exported) {
                return true;
            }
        }
        return false;
    }

    /** The calls of the compilation that name the method, or one that it overrides. */
    List<Place> calls(Sketch callee) {
        List<Place> calls = new ArrayList<>(callsByName.getOrDefault(callee.key, List.of()));
        for (String overridden : callee.overrides) {
            calls.addAll(callsByName.getOrDefault(overridden, List.of()));
        }
        return calls;
    }

    /** Whether code that cannot be seen may call it, any number of times and with anything. */
    boolean isEntry(Sketch method) {
        return method.exported || method.lambda || !method.overrides.isEmpty() || !callsByName.containsKey(method.key);
    }

    /** Whether the package of a member has code that cannot be seen, and that so may assign anything. */
    boolean hasUnseenCodeBeside(String member) {
        for (Place gap : callsByName.getOrDefault(Keys.UNSEEN, List.of())) {
            if (packageOf(gap.sketch().key).equals(packageOf(member))) {
                return true;
            }
        }
        return false;
    }

    private static String packageOf(String key) {
        String topLevel = Keys.topLevel(key);
        return topLevel.substring(0, topLevel.lastIndexOf('.') + 1);
    }

    List<Place> stores(String field) {
        return storesByField.getOrDefault(field, List.of());
    }

    /** The methods that read or assign a field. */
    List<Sketch> users(String field) {
        return usersByField.getOrDefault(field, List.of());
    }

    /** Whether every assignment to the field is in the compilation. */
    public boolean isClosed(String field) {
        return closedFields.contains(field);
    }

    /** Whether the library that declares a field says that it never has spare capacity. */
    boolean isExhaustedInLibrary(String field) {
        ClassFacts declaring = library.apply(field);
        return declaring != null && declaring.exhaustedFields().contains(field);
    }
}
