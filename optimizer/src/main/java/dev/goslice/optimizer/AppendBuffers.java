package dev.goslice.optimizer;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.*;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gives a method's appends the 32-byte frame buffer where Go 1.25 and 1.26 do. */
final class AppendBuffers {
    private static final String SLICE = HookCalls.SLICE;

    private final Body body;
    private final MethodFlows flows;
    private final List<Value> appends = new ArrayList<>();
    private final List<Departure> departures = new ArrayList<>();

    AppendBuffers(Body body, EscapeAnalysis analysis) {
        this.body = body;
        flows = analysis.flowsOf(body);
        for (Value value : body.values()) {
            if (value.call != null && value.call.appendsValues() && value.call.isBuiltIn()) {
                appends.add(value);
                analysis.graph.markRelevant(storageOf(value));
            }
        }
        for (Variable variable : appends.isEmpty() ? List.<Variable>of() : body.variables()) {
            Departure departure = Departure.of(variable, analysis);
            if (departure != null) {
                departures.add(departure);
            }
        }
    }

    private Location storageOf(Value append) {
        return requireNonNull(flows.storageOf(append));
    }

    /** Call once the analysis is solved. */
    void rewrite(MethodEditor editor, HookCalls hooks, @Nullable Report report) {
        Map<Value, Departure> departing = new HashMap<>();
        for (Departure departure : departures) {
            if (departure.exit() != null) {
                for (Value append : departure.appends) {
                    departing.put(append, departure);
                }
            }
        }
        // Go gives a variable one buffer, at the first append to it that may have one.
        Set<Variable> served = new HashSet<>();
        for (Value append : appends) {
            Variable variable = append.operands[0].uncast().variable();
            Departure departure = departing.get(append);
            Sink escape = storageOf(append).escape;
            boolean eligible = departure != null || escape == null;
            boolean first = eligible && (variable == null || served.add(variable));
            Code code = new Code();
            if (departure != null && departure.isCapacityUsed()) {
                if (first && escape == null) {
                    claim(code, "claimFrameUnlessMoved", append, editor.newReference(RuntimeTypes.GO_SLICE), hooks);
                }
                code.constant(countOf(append)).add(hooks.call("stepInFrame", SLICE + "I"));
            } else if (departure != null && first) {
                int buffer = editor.newReference(RuntimeTypes.GO_SLICE);
                claim(code, escape == null ? "claimFrame" : "claimFrameIfMoved", append, buffer, hooks);
                move(editor, departure, buffer, hooks);
            } else if (first && append.loopDepth > 1) {
                claim(code, "claimFrame", append, editor.newReference(RuntimeTypes.GO_SLICE), hooks);
            } else if (first) {
                code.constant(countOf(append)).add(hooks.call("startInFrame", SLICE + "I"));
            }
            if (code.instructions.size() > 0) {
                applyToSlice(editor, append, code);
            }
            if (report != null) {
                String target = variable == null || variable.name == null ? "" : "to " + Report.nameOf(variable) + " ";
                report.add(body, append, "append " + target + describe(escape, first, departure));
            }
        }
    }

    private static int countOf(Value append) {
        return requireNonNull(append.call).operands().size() - 1;
    }

    /** Replaces the slice on the stack with the buffer if it is taken now, and remembers that it was. */
    private static void claim(Code code, String hook, Value append, int buffer, HookCalls hooks) {
        code.op(DUP)
                .constant(countOf(append))
                .local(ALOAD, buffer)
                .add(hooks.call(hook, SLICE + "I" + SLICE))
                .op(DUP)
                .local(ALOAD, buffer)
                .add(hooks.call("either", SLICE + SLICE))
                .local(ASTORE, buffer)
                .op(SWAP)
                .add(hooks.call("either", SLICE + SLICE));
    }

    private static void move(MethodEditor editor, Departure departure, int buffer, HookCalls hooks) {
        editor.insertAfter(
                requireNonNull(departure.exit()).instruction,
                new Code().op(DUP).local(ALOAD, buffer).add(hooks.call("moveToHeap", SLICE + SLICE)));
    }

    /** Runs code on an append's slice just before the call, with the values set aside meanwhile. */
    private static void applyToSlice(MethodEditor editor, Value append, Code code) {
        RuntimeCall call = requireNonNull(append.call);
        Code around = new Code();
        for (int i = append.operands.length - 1; i > 0; i--) {
            around.store(call.parameterType(i), editor.scratch(i));
        }
        around.instructions.add(code.instructions);
        around.castTo(call.parameterType(0).getInternalName());
        for (int i = 1; i < append.operands.length; i++) {
            around.load(call.parameterType(i), editor.scratch(i));
        }
        editor.insertBefore(append.instruction, around);
    }

    private static String describe(@Nullable Sink escape, boolean first, @Nullable Departure departure) {
        String text = escape == null ? "does not escape" : Report.escapes(escape);
        if (escape == null) {
            text += first
                    ? "; from Go 1.25 an empty slice starts in the 32-byte buffer"
                    : "; an earlier append has the 32-byte buffer";
        }
        if (departure != null) {
            text += "; Go 1.26 builds it in the frame"
                    + (departure.isCapacityUsed() ? ", one size class at a time," : "")
                    + " and moves it to the heap on line " + requireNonNull(departure.exit()).line;
        }
        return text;
    }
}
