package dev.goslice.optimizer;

import dev.goslice.optimizer.Location.Flow;
import dev.goslice.optimizer.Location.Watcher;
import org.jspecify.annotations.Nullable;

/** One argument of a call, to which the summary of the callee's parameter is applied as that summary grows. */
final class Argument implements Watcher {
    /** The method that a call names. */
    record Callee(String owner, String name, String descriptor) {
        @Nullable
        Body resolve(Classes classes) {
            boolean opaque = RuntimeTypes.isRuntime(owner) && !classes.isRecord(owner);
            return opaque ? null : classes.resolve(owner, name, descriptor);
        }
    }

    private final MethodFlows caller;
    private final Value call;
    private final Callee callee;
    private final int position;
    private final Flow flow;
    private final Location result;
    private @Nullable Location parameter;
    private int returnedAt = Location.LEVELS;

    private Argument(MethodFlows caller, Value call, Callee callee, int position, Flow flow, Location result) {
        this.caller = caller;
        this.call = call;
        this.callee = callee;
        this.position = position;
        this.flow = flow;
        this.result = result;
    }

    /** Passes a value to a parameter; {@code result} gets as much of it as the callee returns. */
    static void pass(MethodFlows caller, Value call, Callee callee, int position, Value value, Location result) {
        Flow flow = caller.of(value);
        if (flow != null) {
            caller.graph.whenRelevant(flow.location(), new Argument(caller, call, callee, position, flow, result));
        }
    }

    @Override
    public void update() {
        if (parameter == null) {
            bind();
        }
        if (parameter != null) {
            apply(parameter);
        }
    }

    private void bind() {
        Body body = callee.resolve(caller.analysis.classes);
        if (body == null || position >= body.parameters().size()) {
            caller.toHeap(flow, "passed to unknown code", call);
            return;
        }
        parameter = caller.analysis.flowsOf(body).parameter(position);
        if (parameter == null) {
            return;
        }
        caller.graph.markRelevant(parameter);
        if (body == caller.body) {
            // Go joins a recursive call to the function's own parameters and result, with no summary between them.
            caller.graph.assign(parameter, flow);
            caller.graph.assign(result, caller.result.value());
        }
        parameter.watchers.add(this);
    }

    private void apply(Location summary) {
        for (int level = 0; level < Location.LEVELS; level++) {
            int depth = summary.sinks[level].loopDepth();
            if (depth == Sink.HEAP) {
                caller.toHeap(flow.dereferenced(level), "passed to a method that lets it escape", call);
                break;
            }
            if (depth == Sink.RESULT && level < returnedAt) {
                returnedAt = level;
                caller.graph.assign(result, flow.dereferenced(level));
                if (callee.resolve(caller.analysis.classes) == caller.body
                        && !caller.analysis.isAtLeast(Versions.RECURSIVE_RESULT)) {
                    caller.toHeap(flow.dereferenced(level), "returned by a recursive call", call);
                }
            }
        }
        if (summary.writtenAt < Location.LEVELS) {
            caller.graph.writeThrough(flow.dereferenced(summary.writtenAt));
        }
    }
}
