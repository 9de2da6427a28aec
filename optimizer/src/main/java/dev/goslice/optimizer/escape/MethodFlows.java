package dev.goslice.optimizer.escape;

import static org.objectweb.asm.Opcodes.ARETURN;

import dev.goslice.optimizer.decode.Body;
import dev.goslice.optimizer.decode.RuntimeTypes;
import dev.goslice.optimizer.decode.Value;
import dev.goslice.optimizer.decode.Variable;
import dev.goslice.optimizer.escape.Location.Flow;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One frame's part of the flow graph: the locations of its variables, its values and the storage it makes. A method has
 * one of its own, and one more for each call to it that is inlined.
 */
public final class MethodFlows {
    /**
     * Limits on the depth and number of inlined calls. Go's budget stays below them unless {@code @Inline} overrides
     * it.
     */
    private static final int DEEPEST = 48;

    private static final int MOST_INLINED = 5000;

    public final EscapeAnalysis analysis;
    public final Body body;
    final FlowGraph graph;

    /** The outermost frame that this one is inlined into; this frame itself if it is not inlined. */
    final MethodFlows root;

    /** What the method returns; for a constructor, what it puts in the new object. */
    final Location result = Location.temporary();

    /** For each lambda made here, what it returns of the values that it captured. */
    final Map<Value, Location> closureResults = new HashMap<>(2);

    /** For each lambda made here, the frames in which it is inlined by the helpers that it is passed to. */
    final Map<Value, List<MethodFlows>> framesOfLambdas = new HashMap<>(2);

    private final @Nullable MethodFlows caller;
    private final List<FrameValue> arguments;
    private final int outerLoops;
    private final int nesting;
    private final @Nullable Flow[] values;
    private final @Nullable Location[] storage;
    private final Map<Variable, Location> variables = new HashMap<>();
    private final Map<Value, MethodFlows> inlined = new HashMap<>(2);
    private int inlinedInAll;

    MethodFlows(EscapeAnalysis analysis, Body body) {
        this(analysis, body, null, List.of(), 0);
        String why = body.isConstructor() ? "kept in the new object" : "returned";
        graph.leak(result.value(), new Sink(Sink.RESULT, why, null));
    }

    private MethodFlows(
            EscapeAnalysis analysis,
            Body body,
            @Nullable MethodFlows caller,
            List<FrameValue> arguments,
            int outerLoops) {
        this.analysis = analysis;
        this.body = body;
        this.caller = caller;
        this.arguments = arguments;
        this.outerLoops = outerLoops;
        root = caller == null ? this : caller.root;
        nesting = caller == null ? 0 : caller.nesting + 1;
        graph = analysis.graph;
        values = new Flow[body.values().size()];
        storage = new Location[values.length];
    }

    /** Go inlines no function into itself. */
    boolean mayInline(Body callee) {
        for (MethodFlows frame = this; frame != null; frame = frame.caller) {
            if (frame.body == callee) {
                return false;
            }
        }
        return nesting < DEEPEST && root.inlinedInAll < MOST_INLINED;
    }

    /** Adds the callee's code to this frame, and gives the location of its result. */
    Location inline(Value call, Body callee, List<FrameValue> passed) {
        MethodFlows frame = new MethodFlows(analysis, callee, this, passed, loopDepthOf(call) - 1);
        inlined.put(call, frame);
        root.inlinedInAll++;
        for (int position = 0; position < passed.size(); position++) {
            Location parameter = frame.parameter(position);
            if (parameter != null) {
                graph.assign(parameter, passed.get(position).flow());
            }
        }
        new Statements(frame).addAll();
        return frame.result;
    }

    /** The frame of a call that is inlined here, or null. */
    public @Nullable MethodFlows inlinedAt(Value call) {
        return inlined.get(call);
    }

    /** The frame of a lambda made here, if a helper that it is passed to inlines it in one place; or else null. */
    public @Nullable MethodFlows onlyFrameOf(Value lambda) {
        List<MethodFlows> frames = framesOfLambdas.getOrDefault(lambda, List.of());
        return frames.size() == 1 ? frames.get(0) : null;
    }

    /** What an inlined call passes for a parameter; null for any other variable. */
    public @Nullable FrameValue initialValueOf(@Nullable Variable variable) {
        for (int position = 0; variable != null && position < arguments.size(); position++) {
            Variable parameter = body.parameters().get(position);
            if (parameter != null && parameter.representative() == variable) {
                return arguments.get(position);
            }
        }
        return null;
    }

    /** What an inlined call passes for a parameter that is never reassigned; null for any other variable. */
    @Nullable
    FrameValue argumentFor(@Nullable Variable variable) {
        return variable != null && variable.stores.isEmpty() ? initialValueOf(variable) : null;
    }

    /** What the method returns, if it does so in one place. */
    @Nullable
    FrameValue onlyResult() {
        List<FrameValue> results = new ArrayList<>(1);
        for (Value value : body.values()) {
            if (value.opcode() == ARETURN) {
                results.add(new FrameValue(this, value.operands[0]));
            }
        }
        return results.size() == 1 ? results.get(0) : null;
    }

    /** A value's loop depth, counting also the loops around the calls through which this frame is inlined. */
    public int loopDepthOf(Value value) {
        return outerLoops + value.loopDepth;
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
        Location location = newStorage(value, loopDepthOf(value));
        define(value, location.address());
        return location;
    }

    Location newStorage(Value value, int loopDepth) {
        Location location = new Location(loopDepth);
        storage[value.position] = location;
        return location;
    }

    /** The array that a conversion or append makes, or the object that {@code new} does. */
    public @Nullable Location storageOf(Value value) {
        return storage[value.position];
    }

    Location locationOf(Variable variable) {
        Location location = variables.get(variable);
        if (location == null) {
            location = Location.temporary();
            variables.put(variable, location);
            keepFor(location, outerLoops + variable.loopDepth());
        }
        return location;
    }

    /** Says that a location is a variable, declared at that depth. */
    void keepFor(Location variable, int loopDepth) {
        graph.leak(variable.value(), new Sink(loopDepth, "kept in a variable that outlives its loop", null));
    }

    /** The location of a parameter, the receiver first; null for a primitive. */
    public @Nullable Location parameter(int position) {
        Variable variable = body.parameters().get(position);
        return variable == null ? null : locationOf(variable.representative());
    }

    void toHeap(@Nullable Flow flow, String why, Value at) {
        if (flow != null) {
            graph.leak(flow, Sink.heap(why, at));
        }
    }
}
