package dev.goslice.optimizer.shortcut;

import static org.objectweb.asm.Opcodes.H_INVOKESTATIC;

import dev.goslice.optimizer.decode.RuntimeTypes;
import dev.goslice.optimizer.decode.Value;
import dev.goslice.optimizer.emit.Code;
import dev.goslice.optimizer.emit.MethodEditor;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Handle;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Turns the runtime's calls that look up a class into call sites, which do that once. */
public final class ClassLookups {
    private static final Set<String> TYPE_FACTORIES = Set.of("struct", "pointerTo", "interfaceType", "funcType");
    private static final Set<String> STRUCT_OPERATIONS = Set.of(
            "zero(Ljava/lang/Class;)Ljava/lang/Object;",
            "copyOf(Ljava/lang/Object;)Ljava/lang/Object;",
            "assign(Ljava/lang/Object;Ljava/lang/Object;)V",
            "equal(Ljava/lang/Object;Ljava/lang/Object;)Z");

    private ClassLookups() {}

    public static void rewrite(MethodEditor editor) {
        // Linking costs more than one call does, and a class's initializer runs once.
        if (editor.body.method().name.equals("<clinit>")) {
            return;
        }
        for (Value value : editor.body.values()) {
            if (value.instruction instanceof MethodInsnNode call && call.owner.equals(RuntimeTypes.GO)) {
                if (TYPE_FACTORIES.contains(call.name)) {
                    linkType(editor, value, call);
                } else if (value.operands.length <= 2 && STRUCT_OPERATIONS.contains(call.name + call.desc)) {
                    link(editor, call, call.desc, editor.hooks.bootstrap("linkStruct"), List.of());
                }
            }
        }
    }

    private static void linkType(MethodEditor editor, Value value, MethodInsnNode call) {
        List<Object> constants = new ArrayList<>();
        Value next = value;
        for (int i = value.operands.length - 1; i >= 0; i--) {
            Value operand = value.operands[i];
            if (!(operand.instruction instanceof LdcInsnNode constant) || !next.followsAtOnce(operand)) {
                return;
            }
            constants.add(0, constant.cst);
            next = operand;
        }
        for (Value operand : value.operands) {
            editor.replace(operand.instruction, new Code());
        }
        String descriptor = "(" + call.desc.substring(call.desc.indexOf(')'));
        link(editor, call, descriptor, editor.hooks.bootstrap("linkType"), constants);
    }

    private static void link(
            MethodEditor editor, MethodInsnNode call, String descriptor, Handle bootstrap, List<Object> constants) {
        List<Object> arguments = new ArrayList<>(constants);
        arguments.add(0, new Handle(H_INVOKESTATIC, call.owner, call.name, call.desc, false));
        editor.replace(
                call, new Code().add(new InvokeDynamicInsnNode(call.name, descriptor, bootstrap, arguments.toArray())));
    }
}
