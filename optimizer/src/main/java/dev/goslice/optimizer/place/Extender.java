package dev.goslice.optimizer.place;

import static org.objectweb.asm.Opcodes.INVOKESTATIC;

import dev.goslice.effects.Models;
import dev.goslice.effects.Operation;
import dev.goslice.effects.Trait;
import dev.goslice.optimizer.decode.Body;
import dev.goslice.optimizer.decode.RuntimeCall;
import dev.goslice.optimizer.decode.RuntimeTypes;
import dev.goslice.optimizer.decode.Value;
import dev.goslice.optimizer.decode.Variable;
import dev.goslice.optimizer.inline.Callee;
import dev.goslice.optimizer.inline.Inliner;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Recognises a helper such as {@code b = append(b, x, y); return b}, which is often called once for each byte. Its plan
 * matters only while the slice is small and has to grow, so the caller and the helper can skip the handover on all
 * other calls.
 */
final class Extender {
    static final int NONE = -1;
    private static final int DEEPEST = 3;

    private Extender() {}

    /**
     * The position of the one parameter that all of a method's sites append to and that never gets shorter, or
     * {@link #NONE}.
     */
    static int parameterOf(Layout layout, Inliner inliner) {
        Variable extended = null;
        for (Site site : layout.sites) {
            Variable variable = site.kind() == Site.Kind.APPEND ? appendedTo(site.value()) : null;
            if (variable == null || !variable.isParameter || extended != null && variable != extended) {
                return NONE;
            }
            extended = variable;
        }
        if (extended == null || layout.body.isLambda() || !handsOverNothing(layout.body, inliner, 0)) {
            return NONE;
        }
        for (Value store : extended.stores) {
            if (appendedTo(store.operands[0]) != extended) {
                return NONE;
            }
        }
        return layout.body.parameters().indexOf(extended);
    }

    /** The variable at the bottom of a chain of appends, or null. */
    private static @Nullable Variable appendedTo(Value value) {
        Value slice = value.uncast();
        while (RuntimeCall.operationOf(slice) == Operation.APPEND
                || RuntimeCall.operationOf(slice) == Operation.APPEND_ALL) {
            slice = slice.operands[0].uncast();
        }
        return slice.variable();
    }

    /** Whether a method calls nothing that could replace the plan that its caller has left for it. */
    private static boolean handsOverNothing(Body body, Inliner inliner, int depth) {
        for (Value value : body.values()) {
            if (value.instruction instanceof MethodInsnNode call && !isOperator(value, call)) {
                Callee callee = depth < DEEPEST && value.opcode() == INVOKESTATIC ? inliner.callee(value) : null;
                if (callee == null || hasSites(callee.body()) || !handsOverNothing(callee.body(), inliner, depth + 1)) {
                    return false;
                }
            }
        }
        return true;
    }

    private static boolean hasSites(Body body) {
        for (Value call : body.calls()) {
            if (Site.kindOf(call, body, true) != null) {
                return true;
            }
        }
        return false;
    }

    private static boolean isOperator(Value value, MethodInsnNode call) {
        Models.Row known = RuntimeTypes.jdkRow(call);
        return value.call != null && value.call.isBuiltIn()
                || RuntimeTypes.isGoValue(call.owner)
                || RuntimeTypes.isBox(call.owner)
                || call.owner.equals(RuntimeTypes.GO_STRING)
                || known.has(Trait.OPERATOR) && !known.has(Trait.CALLS_BACK);
    }
}
