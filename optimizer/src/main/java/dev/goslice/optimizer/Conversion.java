package dev.goslice.optimizer;

import static java.util.Objects.requireNonNull;

import dev.goslice.effects.Effect;
import dev.goslice.effects.Operation;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** One conversion of a string to bytes or runes, and the facts from which the runtime chooses its capacity. */
final class Conversion {
    private static final String TEXT = "Ljava/lang/CharSequence;";

    private final Body body;
    private final Value call;

    /** The versions of Go in which the result stays in its frame. */
    private int inFrame;

    /** Those of them in which it is never written. */
    private int readOnly;

    /** Why it escapes, in the newest version in which it does. */
    private @Nullable Sink escape;

    Conversion(Body body, Value call) {
        this.body = body;
        this.call = call;
    }

    void ask(EscapeAnalysis analysis) {
        analysis.graph.markRelevant(storageIn(analysis));
    }

    void takeAnswer(EscapeAnalysis solved) {
        Location storage = storageIn(solved);
        if (storage.escape == null) {
            inFrame |= solved.versions();
            readOnly |= storage.writtenAt == 0 ? 0 : solved.versions();
        } else if (escape == null) {
            escape = storage.escape;
        }
    }

    private Location storageIn(EscapeAnalysis analysis) {
        return requireNonNull(analysis.flowsOf(body).storageOf(call));
    }

    void rewrite(MethodEditor editor, HookCalls hooks, @Nullable Report report) {
        MethodInsnNode instruction = (MethodInsnNode) call.instruction;
        Value text = call.operands[0].uncast();
        boolean constant = text.instruction instanceof LdcInsnNode;
        boolean toBytes = call.type.equals(RuntimeTypes.BYTE_SLICE);
        Code facts = new Code().constant(constant).constant(inFrame);
        if (toBytes) {
            facts.constant(readOnly).constant(isConcatenation(text));
        }
        editor.replace(instruction, facts.add(hooks.call(instruction.name, TEXT + (toBytes ? "ZIIZ" : "ZI"))));
        if (report != null) {
            report.add(body, call, instruction.name + " " + describeEscape() + describeCapacity(constant, toBytes));
        }
    }

    private static boolean isConcatenation(Value text) {
        if (text.instruction instanceof InvokeDynamicInsnNode dynamic) {
            return dynamic.bsm.getOwner().equals("java/lang/invoke/StringConcatFactory");
        }
        return text.instruction instanceof MethodInsnNode method
                && method.name.equals("concat")
                && (method.owner.equals(RuntimeTypes.GO_STRING) || method.owner.equals("java/lang/String"));
    }

    private String describeEscape() {
        if (escape == null) {
            return "does not escape";
        }
        int escapesIn = Versions.range(Versions.OLDEST, Versions.LAST) & ~inFrame;
        return inFrame == 0
                ? Report.escapes(escape)
                : "does not escape (in " + Versions.describe(escapesIn) + " it " + Report.escapes(escape) + ")";
    }

    private String describeCapacity(boolean constant, boolean toBytes) {
        int shared = readOnly & Versions.range(Versions.SHARED_STRINGS, Versions.LAST);
        if (constant) {
            return "; a constant gets exactly its length" + (toBytes ? " from Go 1.12 on" : "");
        } else if (inFrame == 0) {
            return "";
        } else if (toBytes && shared != 0) {
            return "; never written, it gets exactly its length in " + Versions.describe(shared)
                    + ", and otherwise the 32-byte buffer";
        }
        return toBytes ? "; it gets the 32-byte buffer" : "; it gets the 32-rune buffer";
    }

    /** Whether this is a method reference such as {@code Go::fromString}, and may be pointed elsewhere. */
    static boolean isReference(InvokeDynamicInsnNode dynamic) {
        Handle target = Calls.implementation(dynamic);
        // A serializable reference is looked up again by the name of its target.
        if (target == null
                || !dynamic.bsm.getName().equals("metafactory")
                || !target.getOwner().equals(RuntimeTypes.GO)) {
            return false;
        }
        Effect effect = RuntimeCall.effect(target.getOwner(), target.getName(), target.getDesc());
        return effect != null && effect.operation() == Operation.CONVERT;
    }

    /** Makes a method's references to conversions convert onto the heap, as a Go function would. */
    static void rewriteReferences(MethodEditor editor) {
        for (Value value : editor.body.values()) {
            if (value.instruction instanceof InvokeDynamicInsnNode dynamic && isReference(dynamic)) {
                Handle target = (Handle) dynamic.bsmArgs[1];
                dynamic.bsmArgs[1] =
                        new Handle(Opcodes.H_INVOKESTATIC, HookCalls.HOOKS, target.getName(), target.getDesc(), false);
                editor.touch();
            }
        }
    }
}
