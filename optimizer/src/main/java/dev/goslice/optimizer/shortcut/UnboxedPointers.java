package dev.goslice.optimizer.shortcut;

import dev.goslice.optimizer.decode.RuntimeTypes;
import dev.goslice.optimizer.decode.Value;
import dev.goslice.optimizer.emit.Code;
import dev.goslice.optimizer.emit.MethodEditor;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Leaves out the box of an integer that goes straight into a {@code Ptr}, or that is unboxed as it comes out of one. */
public final class UnboxedPointers {
    private static final String PTR = RuntimeTypes.PACKAGE + "Ptr";
    private static final List<Box> BOXES =
            List.of(new Box("Integer", "I", "intValue"), new Box("Long", "J", "longValue"));

    private record Box(String name, String primitive, String unboxing) {
        String owner() {
            return "java/lang/" + name;
        }

        boolean isMadeBy(Value value) {
            return calls(value, owner(), "valueOf")
                    && ((MethodInsnNode) value.instruction).desc.startsWith("(" + primitive + ")");
        }
    }

    private UnboxedPointers() {}

    public static void rewrite(MethodEditor editor) {
        for (Value call : editor.body.calls()) {
            if (calls(call, PTR, "get") || calls(call, PTR, "set") || calls(call, RuntimeTypes.PACKAGE + "Go", "ptr")) {
                for (Box box : BOXES) {
                    rewrite(editor, call, box);
                }
            }
        }
    }

    private static void rewrite(MethodEditor editor, Value call, Box box) {
        if (calls(call, PTR, "get")) {
            Value cast = call.users().size() == 1 ? call.users().get(0) : call;
            Value unboxing = cast.users().size() == 1 ? cast.users().get(0) : cast;
            if (cast.opcode() == Opcodes.CHECKCAST
                    && ((TypeInsnNode) cast.instruction).desc.equals(box.owner())
                    && calls(unboxing, box.owner(), box.unboxing)) {
                replace(editor, List.of(call, cast, unboxing), editor.hooks.call("get" + box.name, "L" + PTR + ";"));
            }
            return;
        }
        Value boxing = call.operands[call.operands.length - 1];
        if (box.isMadeBy(boxing) && boxing.users().size() == 1) {
            replace(
                    editor,
                    List.of(boxing, call),
                    calls(call, PTR, "set")
                            ? editor.hooks.call("set", "L" + PTR + ";" + box.primitive)
                            : editor.hooks.call("newPtr", box.primitive));
        }
    }

    /** Puts the hook in the place of a run of instructions. */
    private static void replace(MethodEditor editor, List<Value> run, MethodInsnNode hook) {
        Value last = run.get(run.size() - 1);
        for (Value value : run) {
            if (editor.isEdited(value.instruction)) {
                return;
            }
        }
        if (last.followsAtOnce(run.get(0))) {
            for (Value value : run) {
                editor.replace(value.instruction, value == last ? new Code().add(hook) : new Code());
            }
        }
    }

    private static boolean calls(Value value, String owner, String name) {
        return value.instruction instanceof MethodInsnNode call && call.owner.equals(owner) && call.name.equals(name);
    }
}
