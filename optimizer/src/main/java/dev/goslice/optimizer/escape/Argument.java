package dev.goslice.optimizer.escape;

import dev.goslice.optimizer.decode.Body;
import dev.goslice.optimizer.decode.Value;
import dev.goslice.optimizer.decode.Versions;
import dev.goslice.optimizer.escape.Location.Flow;
import dev.goslice.optimizer.escape.Location.Watcher;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One argument of a call. It watches the callee's parameter, and whenever that turns out to escape, be returned or be
 * written through, it records the same for the argument.
 */
final class Argument implements Watcher {
    private final MethodFlows caller;
    private final Value call;
    private final Supplier<@Nullable Body> target;
    private final int position;
    private final Flow flow;
    private final Location result;
    private @Nullable Body callee;
    private @Nullable Location parameter;
    private int returnedAt = Location.LEVELS;

    private Argument(
            MethodFlows caller, Value call, Supplier<@Nullable Body> target, int position, Flow flow, Location result) {
        this.caller = caller;
        this.call = call;
        this.target = target;
        this.position = position;
        this.flow = flow;
        this.result = result;
    }

    /**
     * Passes a value to a parameter; {@code result} gets as much of it as the callee returns. The callee is looked up
     * only if the value turns out to matter.
     */
    static void pass(
            MethodFlows caller,
            Value call,
            Supplier<@Nullable Body> target,
            int position,
            Value value,
            Location result) {
        Flow flow = caller.of(value);
        if (flow != null) {
            caller.graph.whenRelevant(flow.location(), new Argument(caller, call, target, position, flow, result));
        }
    }

    @Override
    public void update() {
        if (parameter == null) {
            bind();
        }
        if (parameter != null && callee != null) {
            apply(callee, parameter);
        }
    }

    private void bind() {
        callee = target.get();
        if (callee == null || position >= callee.parameters().size()) {
            caller.toHeap(flow, "passed to unknown code", call);
            return;
        }
        parameter = caller.analysis.flowsOf(callee).parameter(position);
        if (parameter == null) {
            return;
        }
        caller.graph.markRelevant(parameter);
        if (callee == caller.root.body) {
            // Go joins a recursive call to the function's own parameters and result, with no summary between them.
            caller.graph.assign(parameter, flow);
            caller.graph.assign(result, caller.root.result.value());
        }
        parameter.watchers.add(this);
    }

    private void apply(Body body, Location summary) {
        for (int level = 0; level < Location.LEVELS; level++) {
            int depth = summary.sinks[level].loopDepth();
            if (depth == Sink.HEAP) {
                caller.toHeap(flow.dereferenced(level), "passed to a method that lets it escape", call);
                break;
            }
            if (depth == Sink.RESULT && level < returnedAt) {
                returnedAt = level;
                caller.graph.assign(result, flow.dereferenced(level));
                if (losesTrackOfResult(body)) {
                    caller.toHeap(flow.dereferenced(level), "returned by a recursive call", call);
                }
            }
        }
        if (summary.writtenAt < Location.LEVELS) {
            caller.graph.writeThrough(flow.dereferenced(summary.writtenAt));
        }
    }

    /** Go analyses recursive functions together, and assumes that a value which one returns to another escapes. */
    private boolean losesTrackOfResult(Body body) {
        Body own = caller.root.body;
        if (body == own) {
            return !caller.analysis.isAtLeast(Versions.RECURSIVE_RESULT);
        }
        return !body.isLambda() && !body.isConstructor() && caller.analysis.recursion.inOneCycle(body, own);
    }
}
