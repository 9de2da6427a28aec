package dev.goslice.checker.summary;

import dev.goslice.checker.ir.Site;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A method with its numbers left out: what flows where, and in what order. It depends on the method's own text alone, so
 * a question about the whole program has the same answer whether a sketch was just made or read from a sidecar.
 */
public final class Sketch {
    public final String key;

    /** What messages call the method. */
    public final String name;

    public final int parameterCount;
    public final boolean exported;
    public final boolean lambda;

    /** The keys of the methods that it overrides. */
    public final List<String> overrides = new ArrayList<>(0);

    public final List<Action> actions = new ArrayList<>();

    /** Where each action is written. Empty unless the method is being compiled. */
    public final List<@Nullable Source> sources = new ArrayList<>(0);

    /** The place of an action, and which of that place's operands the action stores or acts on. */
    public record Source(Site site, int operand) {}

    public Sketch(String key, String name, int parameterCount, boolean exported, boolean lambda) {
        this.key = key;
        this.name = name;
        this.parameterCount = parameterCount;
        this.exported = exported;
        this.lambda = lambda;
    }

    public @Nullable Source source(int action) {
        return action < sources.size() ? sources.get(action) : null;
    }
}
