package dev.goslice.optimizer.emit;

import dev.goslice.optimizer.decode.RuntimeCall;
import dev.goslice.optimizer.decode.RuntimeTypes;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Calls to the runtime's class {@code Hooks}, with descriptors read from the copy that the user compiles against. */
public final class HookCalls {
    /** The value of {@code Hooks.PROTOCOL} that this pass writes code for. */
    public static final int PROTOCOL = 7;

    public static final String SLICE = "L" + RuntimeTypes.GO_SLICE + ";";
    private static final String OBJECT = "L" + RuntimeTypes.OBJECT + ";";

    /** By name and parameters, as in {@code put(JI)}, and by name alone. */
    private final Map<String, MethodNode> methods = new HashMap<>();

    private int protocol;

    public HookCalls(ClassNode hooks) {
        for (MethodNode method : hooks.methods) {
            if ((method.access & Opcodes.ACC_PUBLIC) != 0) {
                methods.put(method.name + method.desc.substring(0, method.desc.indexOf(')') + 1), method);
                methods.put(method.name, method);
            }
        }
        for (FieldNode field : hooks.fields) {
            if (field.name.equals("PROTOCOL") && field.value instanceof Integer value) {
                protocol = value;
            }
        }
    }

    public int protocol() {
        return protocol;
    }

    public MethodInsnNode call(String name, String parameters) {
        MethodInsnNode call = find(name, parameters);
        if (call == null) {
            throw new IllegalStateException("the runtime has no hook " + name + "(" + parameters + ")");
        }
        return call;
    }

    /** A hook that serves as an {@code invokedynamic} bootstrap method. These are never overloaded. */
    public Handle bootstrap(String name) {
        MethodNode method = Objects.requireNonNull(methods.get(name), name);
        return new Handle(Opcodes.H_INVOKESTATIC, RuntimeTypes.HOOKS, name, method.desc, false);
    }

    /** The overload of a hook that takes the same operands as a runtime call; null if there is none. */
    public @Nullable MethodInsnNode counterpart(String name, RuntimeCall call) {
        MethodInsnNode original = call.instruction();
        if (original.desc.indexOf('[') >= 0) {
            return null;
        }
        StringBuilder rest = new StringBuilder();
        boolean appendsPrimitives = false;
        for (int i = 1; i < call.operands().size(); i++) {
            Type type = call.parameterType(i);
            boolean isElement = call.appendsValues();
            rest.append(isElement && type.getSort() == Type.OBJECT ? OBJECT : type.getDescriptor());
            appendsPrimitives |= isElement && type.getSort() != Type.OBJECT;
        }
        MethodInsnNode exact = find(name, call.parameterType(0).getDescriptor() + rest);
        return exact != null || appendsPrimitives ? exact : find(name, SLICE + rest);
    }

    private @Nullable MethodInsnNode find(String name, String parameters) {
        MethodNode method = methods.get(name + "(" + parameters + ")");
        return method == null ? null : new MethodInsnNode(Opcodes.INVOKESTATIC, RuntimeTypes.HOOKS, name, method.desc);
    }
}
