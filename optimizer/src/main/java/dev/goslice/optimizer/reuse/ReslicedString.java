package dev.goslice.optimizer.reuse;

import static org.objectweb.asm.Opcodes.*;

import dev.goslice.optimizer.decode.Body;
import dev.goslice.optimizer.decode.Liveness;
import dev.goslice.optimizer.decode.RuntimeTypes;
import dev.goslice.optimizer.decode.Value;
import dev.goslice.optimizer.decode.Variable;
import dev.goslice.optimizer.emit.Code;
import dev.goslice.optimizer.emit.MethodEditor;
import dev.goslice.optimizer.emit.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Keeps a string variable that a loop reslices, as in {@code s = s.from(1)}, as an offset and a length in hidden
 * locals. Each use then gets an object that the JIT can remove. Code that may keep or compare the string gets one that
 * is made once for each value, as with a {@link PrivateHeader}. The variable is still assigned, for debuggers.
 */
public final class ReslicedString {
    private static final String STRING = "L" + RuntimeTypes.GO_STRING + ";";
    private static final Set<String> RESLICES = Set.of("from", "to", "slice");

    /** The methods that are done with their first operand on return, and are small enough to be inlined. */
    private static final Set<String> READS = Set.of("len", "isEmpty", "at", "decodeRuneInString");

    private static final Set<String> READERS =
            Set.of(RuntimeTypes.GO_STRING, RuntimeTypes.GO, RuntimeTypes.PACKAGE + "Utf8");

    private final MethodEditor editor;
    private final int base;
    private final int shared;
    private final int offset;
    private final int len;

    private ReslicedString(MethodEditor editor) {
        this.editor = editor;
        base = editor.newReference(RuntimeTypes.GO_STRING);
        shared = editor.newReference(RuntimeTypes.GO_STRING);
        offset = editor.newInt();
        len = editor.newInt();
    }

    public static void rewrite(MethodEditor editor) {
        Body body = editor.body;
        for (Variable variable : body.loops().isEmpty() ? List.<Variable>of() : body.variables()) {
            List<Value> reslicings = reslicings(body, variable);
            if (!reslicings.isEmpty()
                    && holdsOnlyStrings(variable)
                    && new Liveness(body, variable, variable.loads).isCarriedRoundLoop(reslicings)) {
                new ReslicedString(editor).takeOver(variable, reslicings);
            }
        }
    }

    /** The stores that give the variable a part of what it holds. */
    private static List<Value> reslicings(Body body, Variable variable) {
        List<Value> reslicings = new ArrayList<>(0);
        for (Value store : variable.stores) {
            Value part = store.operands[0];
            if (part.instruction instanceof MethodInsnNode call
                    && call.owner.equals(RuntimeTypes.GO_STRING)
                    && RESLICES.contains(call.name)
                    && part.onlyUser() == store
                    && part.operands[0].opcode() == ALOAD
                    && part.operands[0].variable() == variable
                    && !body.assigns(variable, part.operands[0], part)) {
                reslicings.add(store);
            }
        }
        return reslicings;
    }

    private static boolean holdsOnlyStrings(Variable variable) {
        boolean strings = !variable.isParameter || variable.declaredType.equals(RuntimeTypes.GO_STRING);
        for (Value store : variable.stores) {
            strings &= store.operands[0].type.equals(RuntimeTypes.GO_STRING) || store.operands[0].type.equals(NULL);
        }
        return strings;
    }

    private void takeOver(Variable variable, List<Value> reslicings) {
        if (variable.isParameter) {
            editor.insertOnEntry(
                    takeIn(new Code().local(ALOAD, variable.slot), false).op(POP));
        }
        for (Value store : variable.stores) {
            editor.insertBefore(store.instruction, takeIn(new Code(), reslicings.contains(store)));
        }
        for (Value load : variable.loads) {
            if (!editor.isRemoved(load.instruction)) {
                editor.replace(load.instruction, isBorrowed(load) ? view() : publish());
            }
        }
        editor.report.add(
                editor.body, reslicings.get(0), Report.nameOf(variable) + " is resliced without a new string");
    }

    private static boolean isBorrowed(Value load) {
        Value user = load.onlyUser();
        return user != null
                && user.instruction instanceof MethodInsnNode call
                && user.operands[0] == load
                && READERS.contains(call.owner)
                && (READS.contains(call.name) || RESLICES.contains(call.name));
    }

    /** Notes the string on the stack, and leaves it there. */
    private Code takeIn(Code code, boolean isPart) {
        if (!isPart) {
            code.op(DUP).local(ASTORE, base);
        }
        code.op(isPart ? ACONST_NULL : DUP).local(ASTORE, shared);
        code.op(DUP).add(editor.hooks.call("offsetOf", STRING)).local(ISTORE, offset);
        return code.op(DUP).add(editor.hooks.call("lenOf", STRING)).local(ISTORE, len);
    }

    private Code view() {
        return parts(new Code()).add(editor.hooks.call("view", STRING + "II"));
    }

    private Code publish() {
        Code code = parts(new Code().local(ALOAD, shared)).add(editor.hooks.call("publish", STRING + STRING + "II"));
        return code.op(DUP).local(ASTORE, shared);
    }

    private Code parts(Code code) {
        return code.local(ALOAD, base).local(ILOAD, offset).local(ILOAD, len);
    }
}
