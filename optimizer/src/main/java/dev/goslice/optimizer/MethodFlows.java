package dev.goslice.optimizer;

import dev.goslice.optimizer.Location.Flow;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One method's part of the flow graph: the locations of its variables, its values and the storage it makes. */
final class MethodFlows {
    final EscapeAnalysis analysis;
    final FlowGraph graph;
    final Body body;

    /** What the method returns; for a constructor, what it puts in the new object. */
    final Location result = Location.temporary();

    private final @Nullable Flow[] values;
    private final @Nullable Location[] storage;
    private final Map<Variable, Location> variables = new HashMap<>();

    MethodFlows(EscapeAnalysis analysis, Body body) {
        this.analysis = analysis;
        this.body = body;
        graph = analysis.graph;
        values = new Flow[body.values().size()];
        storage = new Location[values.length];
        String why = body.method().name.equals("<init>") ? "kept in the new object" : "returned";
        graph.leak(result.value(), new Sink(Sink.RESULT, why, null));
    }

    @Nullable
    Flow of(Value value) {
        return values[value.position];
    }

    /** What a value points to, such as the elements of a slice. */
    @Nullable
    Flow contentsOf(Value value) {
        Flow flow = of(value);
        return flow == null ? null : flow.dereferenced(1);
    }

    void define(Value value, @Nullable Flow flow) {
        values[value.position] = value.isReference() && !RuntimeTypes.isBox(value.type) ? flow : null;
    }

    /** Makes a value a temporary that others can be assigned to. */
    Location defineTemporary(Value value) {
        Location location = Location.temporary();
        define(value, location.value());
        return location;
    }

    /** Makes a value a pointer to new storage. */
    Location defineStorage(Value value) {
        Location location = newStorage(value, value.loopDepth);
        define(value, location.address());
        return location;
    }

    Location newStorage(Value value, int loopDepth) {
        Location location = new Location(loopDepth);
        storage[value.position] = location;
        return location;
    }

    /** The array that a conversion or append makes, or the object that {@code new} does. */
    @Nullable
    Location storageOf(Value value) {
        return storage[value.position];
    }

    Location locationOf(Variable variable) {
        Location location = variables.get(variable);
        if (location == null) {
            location = Location.temporary();
            variables.put(variable, location);
            graph.leak(
                    location.value(),
                    new Sink(variable.loopDepth(), "kept in a variable that outlives its loop", null));
        }
        return location;
    }

    /** The location of a parameter, the receiver first; null for a primitive. */
    @Nullable
    Location parameter(int position) {
        Variable variable = body.parameters().get(position);
        return variable == null ? null : locationOf(variable.representative());
    }

    void toHeap(@Nullable Flow flow, String why, Value at) {
        if (flow != null) {
            graph.leak(flow, Sink.heap(why, at));
        }
    }
}
