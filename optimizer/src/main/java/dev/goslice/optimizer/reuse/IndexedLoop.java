package dev.goslice.optimizer.reuse;

import static java.util.Objects.requireNonNull;

import dev.goslice.effects.Operation;
import dev.goslice.optimizer.decode.Body;
import dev.goslice.optimizer.decode.RuntimeTypes;
import dev.goslice.optimizer.decode.Value;
import dev.goslice.optimizer.decode.Variable;
import dev.goslice.optimizer.emit.Code;
import dev.goslice.optimizer.emit.MethodEditor;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * A call to {@code range()} on a slice of integers whose boxes are only ever unboxed. No program can then tell them from
 * new ones, which the JIT is able to leave out.
 */
public record IndexedLoop(Value range) {
    private static boolean isStartedBy(String owner, String name) {
        return name.equals("range") && RuntimeTypes.isUnboxedSlice(owner);
    }

    public static List<IndexedLoop> plan(Body body) {
        List<IndexedLoop> loops = new ArrayList<>();
        for (Value value : body.calls()) {
            if (value.instruction instanceof MethodInsnNode call
                    && isStartedBy(call.owner, call.name)
                    && endsUnboxed(value)) {
                loops.add(new IndexedLoop(value));
            }
        }
        return loops;
    }

    /** Follows the range to its iterator, to each step and to the step's box. */
    private static boolean endsUnboxed(Value value) {
        Value user = value.onlyUser();
        if (user == null) {
            return false;
        }
        if (user.opcode() == Opcodes.ASTORE) {
            return endsUnboxed(requireNonNull(user.variable()));
        }
        if (!(user.instruction instanceof MethodInsnNode call)) {
            return false;
        }
        if (user.call != null && (user.call.appendsValues() || user.call.operation() == Operation.SET)) {
            return user.call.isBuiltIn() && RuntimeTypes.isUnboxedSlice(user.operands[0].type);
        }
        return switch (call.owner + "." + call.name) {
            case "java/lang/Iterable.iterator", "java/util/Iterator.next", "dev/goslice/Indexed.value" ->
                endsUnboxed(user);
            case "java/util/Iterator.hasNext", "dev/goslice/Indexed.index" -> true;
            default -> RuntimeTypes.isBox(call.owner) && call.name.endsWith("Value");
        };
    }

    private static boolean endsUnboxed(Variable variable) {
        if (variable.isParameter || variable.stores.size() != 1) {
            return false;
        }
        for (Value load : variable.loads) {
            if (!endsUnboxed(load)) {
                return false;
            }
        }
        return true;
    }

    /** Slices whose boxes cost nothing have no hook. */
    public void rewrite(MethodEditor editor) {
        MethodInsnNode hook = editor.hooks.counterpart("range", requireNonNull(range.call));
        if (hook != null) {
            editor.replace(range.instruction, new Code().add(hook));
            editor.report.add(editor.body, range, "range needs no boxes, since its values are only unboxed");
        }
    }
}
