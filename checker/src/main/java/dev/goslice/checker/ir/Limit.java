package dev.goslice.checker.ir;

import java.util.ArrayList;
import java.util.List;

/** The bounds that keep the checker's cost in proportion to the program. Passing one can only lose findings. */
public enum Limit {
    PATHS(6, "paths kept at one point of a method"),
    EFFORT(200, "steps for each instruction of a method"),
    TRACES(4, "paths in a method's summary"),
    OWN_TRACES(12, "paths of a method that are tried as a later call within its class"),
    TRACE_STEPS(120, "steps in one path of a summary"),
    CLOSURE_DEPTH(4, "lambdas called from within one another"),
    CELLS(48, "fields or elements remembered of one object"),
    ENTRIES(3, "stored entries tried for a key that is not known"),
    REACH(96, "objects visited by one read"),
    LATER_CALLS(200, "later calls tried on the slices that one method gives out"),
    FOLLOWED_TARGETS(6, "implementations whose paths are followed from one call"),
    TARGETS(12, "implementations and lambdas whose effects are applied at one call"),
    ROUTE_LENGTH(6, "fields on the way from a variable to an array"),
    ALIASES(10, "arrays or objects that one value may be"),
    LOCATIONS(192, "fields whose content one method remembers"),
    DEEDS(24, "effects of one kind in a method's footprint"),
    ORIGINS(400, "values visited in tracing one back"),
    ACTION_DEEDS(256, "effects of one statement"),
    INSPECTION(1000, "looks at effects for each action of a method"),
    SEARCHES(400, "searches of one method's control flow");

    public final int value;
    private final String what;

    Limit(int value, String what) {
        this.value = value;
        this.what = what;
    }

    /** How often each limit was passed in one compilation. */
    public static final class Counts {
        private final int[] counts = new int[values().length];

        /** Whether {@code amount} things leave no room for another, which then counts as passing the limit. */
        public boolean isReached(Limit limit, int amount) {
            if (amount >= limit.value) {
                add(limit);
            }
            return amount >= limit.value;
        }

        public void add(Limit limit) {
            counts[limit.ordinal()]++;
        }

        public List<String> lines() {
            List<String> lines = new ArrayList<>();
            for (Limit limit : values()) {
                lines.add("the limit of " + limit.value + " " + limit.what + " was passed " + counts[limit.ordinal()]
                        + " times");
            }
            return lines;
        }
    }
}
