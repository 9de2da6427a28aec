package dev.goslice.optimizer.escape;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;

import dev.goslice.effects.Effect;
import dev.goslice.effects.Operation;
import dev.goslice.effects.Quirk;
import dev.goslice.optimizer.decode.LibraryAppend;
import dev.goslice.optimizer.decode.RuntimeCall;
import dev.goslice.optimizer.decode.RuntimeTypes;
import dev.goslice.optimizer.decode.Value;
import dev.goslice.optimizer.escape.Location.Flow;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** Adds calls to the runtime to the flow graph, as the table of effects describes them. */
final class RuntimeFlows {
    private static final String IN_A_SLICE = "stored in another slice";
    private static final String BUFFER = RuntimeTypes.PACKAGE + "Bytes$Buffer";
    private static final String LET_OUT = "passed to a library function that lets it escape";

    private final MethodFlows flows;
    private final FlowGraph graph;

    RuntimeFlows(MethodFlows flows) {
        this.flows = flows;
        graph = flows.graph;
    }

    void add(Value value, RuntimeCall call) {
        addOperation(value, call, call.operands());
        Effect effect = call.effect();
        if (call.instruction().owner.equals(BUFFER) && call.instruction().name.startsWith("write")) {
            // A growing bytes.Buffer stores its slice through its own pointer, so Go lets the slice escape.
            flows.toHeap(flows.contentsOf(value.operands[0]), LET_OUT, value);
        }
        for (int i = 0; i < call.operands().size(); i++) {
            Flow operand = operand(call, i);
            if (effect.writes().contains(i) && !isInlinedFactory(value, call)) {
                graph.writeThrough(operand);
            }
            if (effect.keeps().contains(i) && call.operation() == Operation.APPEND_TO_SECOND) {
                continue;
            } else if (effect.escapes().contains(i) && effect.keeps().contains(i) && isInlinedFactory(value, call)) {
                graph.assign(flows.defineStorage(value), operand);
                continue;
            }
            if (effect.escapes().contains(i)) {
                flows.toHeap(operand, LET_OUT, value);
            }
            if (effect.keeps().contains(i)) {
                keep(value, call, operand);
            }
            for (Quirk quirk : effect.quirks()) {
                if (operand != null && quirk.operands().contains(i) && flows.analysis.shares(quirk)) {
                    believe(quirk.belief(), value, operand);
                }
            }
        }
    }

    /**
     * Whether Go inlines a factory such as {@code bytes.NewReader}. Its object then belongs to the caller's frame, and
     * escapes only if the caller lets it.
     */
    private boolean isInlinedFactory(Value value, RuntimeCall call) {
        return value.opcode() == INVOKESTATIC
                && call.instruction().owner.equals(RuntimeTypes.PACKAGE + "Bytes")
                && call.instruction().name.startsWith("new")
                && flows.analysis.inlinesLibraryCall(value);
    }

    private void believe(Quirk.Belief belief, Value value, Flow operand) {
        switch (belief) {
            case WRITES -> graph.writeThrough(operand);
            case RETURNS -> addToResult(value, operand);
            case ESCAPES -> flows.toHeap(operand, LET_OUT, value);
            case ELEMENTS_ESCAPE -> flows.toHeap(operand.dereferenced(1), LET_OUT, value);
        }
    }

    private void addToResult(Value value, @Nullable Flow operand) {
        Flow returned = flows.of(value);
        Location result = flows.defineTemporary(value);
        graph.assign(result, returned);
        graph.assign(result, operand);
    }

    private void addOperation(Value value, RuntimeCall call, List<Value> operands) {
        Flow first = operands.isEmpty() ? null : flows.of(operands.get(call.appendedTo()));
        Flow elements = first == null ? null : first.dereferenced(1);
        switch (LibraryAppend.of(call) == null ? call.operation() : Operation.APPEND) {
            case CONVERT -> flows.defineStorage(value);
            case LITERAL, NEW_POINTER -> {
                Location storage = flows.defineStorage(value);
                for (int i = 0; i < operands.size(); i++) {
                    graph.assign(storage, operand(call, i));
                }
            }
            case APPEND -> {
                // Go uses a frame's append buffer at most once, so the buffer counts as declared outside every loop.
                Location result = flows.defineTemporary(value);
                graph.assign(result, flows.newStorage(value, 0).address());
                graph.assign(result, first);
                extend(value, first);
                for (int i = call.appendedTo() + 1; i < operands.size(); i++) {
                    flows.toHeap(operand(call, i), IN_A_SLICE, value);
                }
            }
            case APPEND_ALL, APPEND_SOME, APPEND_TO_SECOND, GROW, INSERT, DELETE, REWRITE -> {
                flows.define(value, first);
                extend(value, first);
                storeElements(value, call, call.appendedTo() + 1);
            }
            case CLONE -> storeElements(value, call, 0);
            case CLIP, SLICE, FROM, TO, VIEW, REF, ELEMENTS -> flows.define(value, first);
            case REFS -> graph.assign(flows.defineStorage(value), first);
            case VIEWS -> {
                if (RuntimeTypes.isSlice(value.type)) {
                    flows.toHeap(first, IN_A_SLICE, value);
                } else {
                    flows.define(value, first);
                }
            }
            case COPY -> {
                graph.writeThrough(first);
                storeElements(value, call, 1);
            }
            case GET, LOAD -> flows.define(value, elements);
            case EACH -> flows.toHeap(elements, "passed to an interface method", value);
            case SET -> {
                graph.writeThrough(first);
                flows.toHeap(operand(call, operands.size() - 1), IN_A_SLICE, value);
            }
            case STORE -> store(value, operands.get(0), operand(call, operands.size() - 1));
            case MAP_SET -> {
                flows.toHeap(operand(call, 1), "stored in a map", value);
                flows.toHeap(operand(call, 2), "stored in a map", value);
            }
            default -> {}
        }
    }

    private void store(Value value, Value pointer, @Nullable Flow stored) {
        FrameValue variable = LocalValues.variable(new FrameValue(flows, pointer));
        if (variable == null) {
            graph.writeThrough(flows.of(pointer));
            flows.toHeap(stored, "stored through a pointer", value);
        } else {
            Location location = requireNonNull(variable.frame().storageOf(variable.value()));
            flows.keepFor(location, location.loopDepth);
            graph.assign(location, stored);
        }
    }

    /** A slice that may grow is written to, and its elements may be copied to a new array on the heap. */
    private void extend(Value value, @Nullable Flow slice) {
        graph.writeThrough(slice);
        flows.toHeap(slice == null ? null : slice.dereferenced(1), IN_A_SLICE, value);
    }

    /** Sends to the heap what the operands from {@code first} on contribute as elements. */
    private void storeElements(Value value, RuntimeCall call, int first) {
        for (int i = first; i < call.operands().size(); i++) {
            Value operand = call.operands().get(i);
            boolean listed = i >= value.operands.length || value.operands[i] != operand;
            if (listed && call.operation() != Operation.CLONE) {
                flows.toHeap(flows.of(operand), IN_A_SLICE, value);
            } else if (RuntimeTypes.isSlice(operand.type) || call.spread()) {
                flows.toHeap(flows.contentsOf(operand), IN_A_SLICE, value);
            }
        }
    }

    private void keep(Value value, RuntimeCall call, @Nullable Flow operand) {
        Location constructed = call.instruction().name.equals("<init>") ? flows.storageOf(value.operands[0]) : null;
        if (constructed != null) {
            graph.assign(constructed, operand);
        } else if (value.opcode() == Opcodes.INVOKESTATIC && value.isReference()) {
            addToResult(value, operand);
        } else {
            flows.toHeap(operand, "passed to a method that keeps it", value);
        }
    }

    private @Nullable Flow operand(RuntimeCall call, int position) {
        Value operand = call.operands().get(position);
        boolean spread = call.spread() && position == call.operands().size() - 1;
        return spread ? flows.contentsOf(operand) : flows.of(operand);
    }
}
