package dev.goslice.checker.sharing;

import dev.goslice.checker.ir.Keys;
import dev.goslice.checker.ir.Limit;
import dev.goslice.checker.summary.Action;
import dev.goslice.checker.summary.Sketch;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** One call, which applies the footprints of the methods that it may run to its caller's values. */
final class Application {
    private final Walk walk;
    private final int index;
    private final Action call;

    /** The caller's names for the objects that the callees make. */
    private final Map<Route, Route> made = new HashMap<>();

    /** What each of a callee's routes is in the caller. */
    private final Map<Route, List<Alias>> resolved = new HashMap<>();

    private final Route newArray;
    private Memory before;

    Application(Walk walk, int index) {
        this.walk = walk;
        this.index = index;
        this.call = walk.action(index);
        this.before = walk.memory;
        this.newArray = new Route(Route.Start.NEW, index, "");
    }

    /** Changes the walk's memory, notes the deeds, and gives the result. */
    List<Alias> apply() {
        before = walk.memory;
        resolved.clear();
        if (call.has(Action.STARTED)) {
            walk.keep(walk.threads.then(Keys.ELEMENTS), walk.operand(index, 0), Deed.QUEUED, walk.here());
        }
        if (Conventions.fillsItsArgument(call)) {
            for (Alias array : walk.operand(index, 1)) {
                walk.fill(array, walk.operand(index, 1), 0, walk.here());
            }
        }
        applyMendsOfSample();
        List<Alias> result = List.of();
        Memory after = null;
        for (Sketch target : targets()) {
            Footprint footprint = walk.program.footprint(target);
            if (footprint == null) {
                continue;
            }
            walk.memory = before;
            for (Deed deed : footprint.deeds()) {
                apply(deed, target);
            }
            if (!call.has(Action.STARTED | Action.DEFERRED)) {
                store(footprint.stores());
                result = Alias.union(result, translate(footprint.result(), true), walk.limits);
            }
            after = after == null ? walk.memory : after.merge(walk.memory);
        }
        walk.memory = after == null ? before : after;
        return call.has(Action.FLAT) ? List.of() : result.isEmpty() && after == null ? walk.unknown() : result;
    }

    /**
     * Of too many implementations, one is asked what it empties and replaces. If it leaves a buffer alone, so may the
     * call, and a bug that rests on that is real.
     */
    private void applyMendsOfSample() {
        Sketch sample = walk.program.methods.sample(call);
        Footprint footprint = sample == null ? null : walk.program.footprint(sample);
        if (sample != null && footprint != null) {
            for (Deed deed : footprint.deeds()) {
                if (deed.mends() && deed.kind != Deed.Kind.SHIFT || deed.kind == Deed.Kind.WAIT) {
                    apply(deed, sample);
                }
            }
            store(footprint.stores());
            walk.memory = before;
        }
    }

    /** A receiver that this method saw being made decides among the candidates. */
    private List<Sketch> targets() {
        List<Sketch> candidates = walk.program.methods.targets(walk.here());
        List<Alias> receiver = walk.operand(index, 0);
        if (!call.has(Action.VIRTUAL | Action.FUNCTION) || !areTyped(receiver)) {
            return candidates;
        }
        List<Sketch> exact = new ArrayList<>();
        for (Alias object : receiver) {
            Sketch lambda = call.has(Action.FUNCTION) ? walk.program.methods.find(object.route().type) : null;
            if (lambda != null && !exact.contains(lambda)) {
                exact.add(lambda);
            }
        }
        for (Sketch candidate : candidates) {
            if (hasType(receiver, typeOf(candidate)) && !exact.contains(candidate)) {
                exact.add(candidate);
            }
        }
        return exact.isEmpty() ? candidates : exact;
    }

    private static String typeOf(Sketch method) {
        return method.lambda ? method.key : Keys.owner(method.key);
    }

    private static boolean areTyped(List<Alias> objects) {
        for (Alias object : objects) {
            if (object.route().type.isEmpty()) {
                return false;
            }
        }
        return !objects.isEmpty();
    }

    private static boolean hasType(List<Alias> objects, String type) {
        for (Alias object : objects) {
            if (object.route().type.equals(type)) {
                return true;
            }
        }
        return false;
    }

    private void store(Map<Route, List<Alias>> stores) {
        Map<Route, List<Alias>> changes = new LinkedHashMap<>();
        for (Map.Entry<Route, List<Alias>> store : stores.entrySet()) {
            Route location = store.getKey();
            List<Alias> value = translate(store.getValue(), false);
            for (Alias holder : resolve(Objects.requireNonNull(location.parent))) {
                if (walk.limits.isReached(Limit.ROUTE_LENGTH, holder.route().length)) {
                    continue;
                }
                Route target = holder.route().then(location.field);
                List<Alias> old = location.isElement() ? before.at(target) : List.of();
                changes.put(target, Alias.union(changes.getOrDefault(target, old), value, walk.limits));
                if (location.isInput() && !location.isElement()) {
                    walk.replace(target, value, mayRenew(store.getValue(), location));
                    walk.keepInNode(holder, value);
                }
            }
        }
        walk.memory = walk.memory.with(changes);
    }

    private static boolean mayRenew(List<Alias> value, Route location) {
        for (Alias alias : value) {
            if (alias.route() != location) {
                return true;
            }
        }
        return false;
    }

    private void apply(Deed deed, Sketch target) {
        boolean concurrent = deed.kind == Deed.Kind.APPEND || deed.kind == Deed.Kind.UPDATE;
        boolean releases = deed.kind == Deed.Kind.KEEP || deed.kind == Deed.Kind.CLEAR;
        if (call.has(Action.STARTED) && !concurrent || call.has(Action.DEFERRED) && !releases) {
            return;
        }
        List<Alias> receiver = deed.receiver == null ? List.of() : resolve(deed.receiver);
        if (areTyped(receiver) && !hasType(receiver, deed.receiverType)) {
            return;
        }
        int first = walk.deeds(index).size();
        note(deed, target);
        boolean dispatched = !target.key.equals(call.name());
        for (Deed noted : walk.deeds(index).subList(first, walk.deeds(index).size())) {
            noted.field = deed.field;
            if (deed.receiver != null && !areTyped(receiver)) {
                guard(noted, receiver, deed.receiverType);
            } else if (dispatched) {
                guard(noted, walk.operand(index, 0), typeOf(target));
            }
        }
    }

    private static void guard(Deed deed, List<Alias> receiver, String type) {
        if (receiver.size() == 1 && receiver.get(0).route().isInput()) {
            deed.receiver = receiver.get(0).route();
            deed.receiverType = type;
        }
    }

    private void note(Deed deed, Sketch target) {
        switch (deed.kind) {
            case LOCK, UNLOCK -> walk.signal(deed.kind);
            case KEEP -> keep(deed, target);
            default -> {
                int flags = deed.flags
                        | (call.has(Action.STARTED) ? Deed.ON_THREAD : 0)
                        | (call.has(Action.REASSIGNS) && deed.route().length == 0 ? Deed.REASSIGNS : 0)
                        | (deed.route().length > 0 ? Deed.INSIDE : 0);
                List<Alias> subjects = subjects(deed);
                for (Alias subject : subjects) {
                    Place place = blame(deed.place, subject);
                    switch (deed.kind) {
                        case APPEND ->
                            walk.append(
                                    subject,
                                    deed.subject.isCut() ? List.of(subject.with(Alias.SHIFTED)) : subjects,
                                    flags,
                                    place);
                        case FILL -> walk.fill(subject, subjects, flags, place);
                        default -> walk.note(deed.kind, subject, flags, place);
                    }
                }
            }
        }
    }

    private List<Alias> subjects(Deed deed) {
        List<Alias> subjects = new ArrayList<>();
        for (Alias base : resolve(deed.route())) {
            if (deed.kind != Deed.Kind.APPEND || deed.subject.isCut() || !base.hasNoRoom()) {
                boolean picked = deed.route().inElement && deed.kind != Deed.Kind.KEEP;
                subjects.add(compose(base, deed.subject).with(picked ? Alias.VAGUE : 0));
            }
        }
        return subjects;
    }

    /**
     * A method that keeps its argument is blamed at its call, where that can be seen. An implementation of an interface
     * is blamed itself, since its caller cannot know which it calls.
     */
    private void keep(Deed deed, Sketch target) {
        boolean dispatched = !target.key.equals(call.name()) && deed.route().length == 0;
        int flags = deed.flags | (dispatched ? Deed.DISPATCHED : 0);
        boolean atCall = deed.route().length == 0 && (flags & Deed.DISPATCHED) == 0 && target != walk.sketch;
        List<Alias> kept = subjects(deed);
        if (kept.isEmpty()) {
            return;
        }
        Place place = atCall ? passing(kept.get(0)) : blame(deed.place, kept.get(0));
        for (Alias holder : resolve(Objects.requireNonNull(Objects.requireNonNull(deed.holder).parent))) {
            walk.keep(holder.route().then(Keys.ELEMENTS), kept, flags, place);
        }
    }

    /** Nothing can be reported inside a library. */
    private Place blame(Place inCallee, Alias subject) {
        return walk.program.methods.isCompiled(inCallee.sketch()) ? inCallee : passing(subject);
    }

    /** This call, with the argument that is the array. */
    private Place passing(Alias array) {
        for (int position = 0; position < call.operands().length; position++) {
            if (Alias.leadsTo(walk.operand(index, position), array.route())) {
                return new Place(walk.sketch, index, position);
            }
        }
        return walk.here();
    }

    private List<Alias> translate(List<Alias> inCallee, boolean returned) {
        List<Alias> value = List.of();
        for (Alias alias : inCallee) {
            for (Alias base : resolve(alias.route())) {
                boolean moves = alias.grownAt() != null
                        && (base.end() == Alias.End.CLIPPED
                                || base.end() == Alias.End.FULL && returned && !call.has(Action.REASSIGNS));
                Alias own = moves ? walk.moved(base, newArray) : compose(base, alias);
                if (returned) {
                    own = own.with(alias.route().isInputField() ? Alias.LENT : 0)
                            .storedAt(null);
                } else {
                    own = own.storedAt(passing(own));
                }
                value = Alias.union(value, List.of(own), walk.limits);
            }
        }
        return value;
    }

    /** What the callee made of a slice that it found, given what that slice was. */
    private Alias compose(Alias base, Alias inCallee) {
        Place grownAt = inCallee.end() == Alias.End.SAME || inCallee.grownAt() != null ? base.grownAt() : null;
        if (inCallee.grownAt() != null
                && base.end() == Alias.End.SAME
                && base.route().isInput()) {
            grownAt = inCallee.route().length == 0 ? passing(base) : blame(inCallee.grownAt(), base);
        }
        Alias.End end = inCallee.end() == Alias.End.SAME ? base.end() : inCallee.end();
        return new Alias(base.route(), end, base.flags() | inCallee.flags(), grownAt, null);
    }

    private List<Alias> resolve(Route inCallee) {
        List<Alias> value = resolved.get(inCallee);
        if (value == null) {
            if (!inCallee.isInput()) {
                value = List.of(new Alias(rename(inCallee)));
            } else if (inCallee.parent != null) {
                value = before.load(resolve(inCallee.parent), inCallee.field);
            } else {
                value = inCallee.start == Route.Start.GLOBALS
                        ? List.of(new Alias(walk.globals))
                        : walk.operand(index, inCallee.action);
            }
            resolved.put(inCallee, value);
        }
        return value;
    }

    private Route rename(Route inCallee) {
        if (inCallee.parent != null) {
            return rename(inCallee.parent).then(inCallee.field);
        }
        Route own = made.get(inCallee);
        if (own == null) {
            own = new Route(inCallee.start, index, inCallee.type);
            made.put(inCallee, own);
        }
        return own;
    }
}
