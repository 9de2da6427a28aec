package dev.goslice.port.decide;

import dev.goslice.port.go.Range;
import dev.goslice.port.go.Symbol;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The values that integer variables can have at one point of a function. Of one that is not here, nothing is known. */
record Bindings(@Nullable Map<Symbol, Range> ranges) {
    static final Bindings UNKNOWN = new Bindings(Map.of());

    /** The bindings of a point that control does not reach. */
    static final Bindings UNREACHED = new Bindings(null);

    boolean isReached() {
        return ranges != null;
    }

    Range of(Symbol variable) {
        Range known = ranges == null ? null : ranges.get(variable);
        return known != null ? known : Range.of(variable.type());
    }

    Bindings with(Symbol variable, Range values) {
        if (ranges == null || values.isEmpty()) {
            return UNREACHED;
        }
        Map<Symbol, Range> changed = new HashMap<>(ranges);
        changed.put(variable, values);
        return new Bindings(changed);
    }

    Bindings without(Predicate<Symbol> gone) {
        if (ranges == null) {
            return this;
        }
        Map<Symbol, Range> left = new HashMap<>(ranges);
        left.keySet().removeIf(gone);
        return new Bindings(left);
    }

    /** What holds where two paths meet. */
    Bindings or(Bindings other) {
        if (ranges == null || other.ranges == null || other == this) {
            return ranges == null ? other : this;
        }
        Map<Symbol, Range> both = new HashMap<>();
        ranges.forEach((variable, values) -> both.put(variable, values.or(other.of(variable))));
        return new Bindings(both);
    }

    /** Like {@link #or}, but a range that grows takes a leap, so that going round a loop comes to an end. */
    Bindings widenedBy(Bindings later) {
        if (ranges == null || later.ranges == null) {
            return or(later);
        }
        Map<Symbol, Range> both = new HashMap<>();
        ranges.forEach((variable, values) ->
                both.put(variable, values.widenedBy(later.of(variable)).and(Range.of(variable.type()))));
        return new Bindings(both);
    }

    /** What holds at the head of a loop that begins with these, and whose rounds end with the others. */
    Bindings orAfterRounds(Bindings rounds, Predicate<Symbol> assigned) {
        if (ranges == null || rounds.ranges == null) {
            return this;
        }
        Map<Symbol, Range> both = new HashMap<>(ranges);
        both.replaceAll((variable, values) -> assigned.test(variable) ? values.or(rounds.of(variable)) : values);
        return new Bindings(both);
    }
}
