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
    private final EscapeAnalysis analysis;
    private final List<Value> appends = new ArrayList<>();
    private final List<Departure> departures = new ArrayList<>();

    AppendBuffers(Body body, EscapeAnalysis analysis) {
        this.body = body;
        this.analysis = analysis;
        for (Value value : body.calls()) {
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
        return requireNonNull(analysis.flowsOf(body).storageOf(append));
    }

    /** Call once the analysis is solved. Gives the appends that use a buffer. */
    Map<Value, FrameBuffer> rewrite(MethodEditor editor, HookCalls hooks, @Nullable Report report) {
        Map<Value, FrameBuffer> buffers = new HashMap<>();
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
            FrameBuffer buffer = null;
            if (departure != null && departure.isCapacityUsed()) {
                buffer = first && escape == null
                        ? new FrameBuffer("claimFrameUnlessMoved", newClaim(editor), true)
                        : new FrameBuffer(null, FrameBuffer.UNTRACKED, true);
            } else if (departure != null && first) {
                buffer = new FrameBuffer(escape == null ? "claimFrame" : "claimFrameIfMoved", newClaim(editor), false);
                move(editor, departure, buffer.claimed(), hooks);
            } else if (first) {
                buffer = new FrameBuffer(
                        "claimFrame", append.loopDepth > 1 ? newClaim(editor) : FrameBuffer.UNTRACKED, false);
            }
            if (buffer != null) {
                int count = requireNonNull(append.call).operands().size() - 1;
                editor.applyToSlice(append, buffer.addTo(new Code(), count, FrameBuffer.UNTRACKED, hooks));
                buffers.put(append, buffer);
            }
            if (report != null) {
                String target = variable == null || variable.name == null ? "" : "to " + Report.nameOf(variable) + " ";
                report.add(body, append, "append " + target + describe(escape, first, departure));
            }
        }
        return buffers;
    }

    private static int newClaim(MethodEditor editor) {
        return editor.newReference(RuntimeTypes.GO_SLICE);
    }

    private static void move(MethodEditor editor, Departure departure, int buffer, HookCalls hooks) {
        editor.insertAfter(
                requireNonNull(departure.exit()).instruction,
                new Code().op(DUP).local(ALOAD, buffer).add(hooks.call("moveToHeap", SLICE + SLICE)));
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
