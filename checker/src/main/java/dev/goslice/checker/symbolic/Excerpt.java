package dev.goslice.checker.symbolic;

import dev.goslice.checker.summary.Step;
import dev.goslice.checker.summary.Step.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The events of one path that its caller can notice, and those they depend on. */
final class Excerpt {
    final Exit exit;

    /** Oldest first. */
    final List<Event> events = new ArrayList<>();

    /** The kinds of change it makes; a path whose changes are all in another's adds nothing to it. */
    final Set<Change> changes = new HashSet<>();

    /** The caller's value that the result comes from, if any. */
    @Nullable
    Obj resultSource;

    /** Whether the result is an empty slice or a nil map, which must not be taken to stand for other results. */
    boolean givesNothing;

    /** How many changes it makes, and how many different values it reads. */
    int weight;

    private final Machine machine;
    private final Set<Value> read = Collections.newSetFromMap(new IdentityHashMap<>(4));
    private final Set<Value> needed = Collections.newSetFromMap(new IdentityHashMap<>(4));
    private final Set<Change> laterStores = new HashSet<>();

    /** Something done to an object, known by its id, with a field's key or the place in the source. */
    static final class Change {
        private final Kind kind;
        private final int object;
        private final @Nullable Object detail;

        Change(Kind kind, int object, @Nullable Object detail) {
            this.kind = kind;
            this.object = object;
            this.detail = detail;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Change that
                    && kind == that.kind
                    && object == that.object
                    && Objects.equals(detail, that.detail);
        }

        @Override
        public int hashCode() {
            return (kind.ordinal() * 31 + object) * 31 + Objects.hashCode(detail);
        }
    }

    Excerpt(Machine machine, Exit exit) {
        this.machine = machine;
        this.exit = exit;
        if (exit.result != null && !isVague(exit.result)) {
            need(exit.result);
            noteResult(exit.result);
        }
        for (Chain<Event> chain = exit.state.events; chain != null; chain = chain.older()) {
            Event event = chain.head();
            if (isNoticeable(event) || event.result != null && needed.contains(canonical(event.result))) {
                keep(simplified(event));
            }
        }
        Collections.reverse(events);
    }

    /** A number computed in a loop has the value of one short run, which would mislead the caller. */
    boolean isVague(Value value) {
        return value instanceof Linear && exit.state.looped;
    }

    /** Whether a caller that replays this path need not try the other for the sake of its result. */
    boolean coversResultOf(Excerpt other) {
        return resultSource == other.resultSource && (other.givesNothing || !givesNothing);
    }

    static Value canonical(Value value) {
        return value instanceof Slice slice ? slice.canonical() : value;
    }

    private void noteResult(Value result) {
        Obj source = result instanceof Slice slice ? slice.generation.root.array : machine.object(result);
        resultSource = source.input ? source : null;
        givesNothing = result instanceof Slice slice ? slice.length().isZero() : source.origin == Obj.Origin.NIL_MAP;
        for (Exit.Held held : exit.headers) {
            Slice slice = held.slice();
            if (held.way() == Read.Use.RETURNED && !slice.limit.equals(slice.end)) {
                changes.add(new Change(Kind.SPARE, slice.isOfInput() ? slice.generation.root.array.id : 0, null));
            }
        }
    }

    private void keep(Event event) {
        events.add(event);
        for (Value operand : event.operands) {
            if (event.kind != Kind.STORE || !isVague(operand)) {
                need(operand);
            }
        }
    }

    private void need(Value value) {
        if (value instanceof Linear number) {
            for (Symbol symbol : number.symbols) {
                if (symbol.source != null) {
                    needed.add(symbol.source);
                }
            }
        } else {
            needed.add(canonical(value));
            if (value instanceof Slice slice && !isSelfContained(slice)) {
                needed.add(slice.array());
            }
        }
    }

    private boolean isNoticeable(Event event) {
        return switch (event.kind) {
            case READ, READ_AT -> {
                weight += read.add(canonical(event.operands[0])) ? 1 : 0;
                yield true;
            }
            case ASSUME -> exit.state.facts.includes(event.facts);
            case INVOKE -> {
                // The function sees what was stored before it ran.
                laterStores.clear();
                yield change(event, event.site);
            }
            case WRITE, MAP_WRITE -> change(event, event.site);
            case SPLICE, GROW -> ((Slice) event.operands[0]).isOfInput() && change(event, event.origin);
            case STORE ->
                isVisible(event.operands[0])
                        && laterStores.add(new Change(Kind.STORE, machine.object(event.operands[0]).id, event.name))
                        && change(event, event.name);
            case PUT, INSERT, CARRY, TAKE, CLEAR -> isVisible(event.operands[0]) && change(event, event.site);
            default -> false;
        };
    }

    private boolean change(Event event, @Nullable Object detail) {
        weight++;
        Obj object = machine.object(event.operands[0]);
        changes.add(new Change(event.kind, event.kind == Kind.STORE && object.input ? object.id : 0, detail));
        if (event.kind == Kind.STORE
                && event.operands[1] instanceof Slice slice
                && slice.cutFrom != null
                && slice.isOfInput()) {
            changes.add(new Change(Kind.RESLICE, object.id, detail));
        }
        return true;
    }

    private boolean isVisible(Value container) {
        Obj object = machine.object(container);
        return object.input || needed.contains(object) || exit.objects.contains(object);
    }

    /** How a slice of numbers was built does not matter if no other header of its array gets out. */
    private Event simplified(Event event) {
        if (!(event.result instanceof Slice slice) || !isSelfContained(slice)) {
            return event;
        }
        if (event.kind == Kind.ALLOCATE && slice.isBlank()) {
            return event;
        }
        Linear length = exit.state.looped && !slice.capacity().isZero() ? machine.someLength() : slice.length();
        Linear capacity = slice.capacity();
        if (exit.state.facts.atMost(slice.limit, slice.end)) {
            capacity = length;
        } else if (exit.state.looped) {
            capacity = length.plus(machine.someSpare());
        }
        Event allocate = new Event(Kind.ALLOCATE, slice, length, capacity);
        allocate.number = slice.generation.reserved && !exit.state.looped ? Step.RESERVED : 0;
        return allocate;
    }

    private boolean isSelfContained(Slice slice) {
        Obj array = slice.array();
        if (slice.isOfInput() || array.origin != Obj.Origin.LOCAL || array.copyOf != null) {
            return false;
        }
        boolean getsOut = false;
        for (Exit.Held held : exit.headers) {
            if (held.slice() != slice && held.slice().generation.root == slice.generation.root) {
                return false;
            }
            getsOut |= held.slice() == slice;
        }
        return getsOut && exit.state.cellsOf(array).length == 0;
    }
}
