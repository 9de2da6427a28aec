package dev.goslice.optimizer.reuse;

import static org.objectweb.asm.Opcodes.ACC_VOLATILE;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.INVOKEDYNAMIC;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.MONITORENTER;
import static org.objectweb.asm.Opcodes.MONITOREXIT;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.PUTSTATIC;

import dev.goslice.effects.Trait;
import dev.goslice.optimizer.decode.Body;
import dev.goslice.optimizer.decode.RuntimeCall;
import dev.goslice.optimizer.decode.RuntimeTypes;
import dev.goslice.optimizer.decode.Value;
import dev.goslice.optimizer.decode.Variable;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Tells which instructions are inert: they run no unknown code, neither copy nor overwrite a struct, and do not let the
 * thread see what another has done. Around them, a field changes and is read only where the code plainly says so.
 */
final class Inertness {
    private static final int DEEPEST = 3;
    private static final Set<String> STRING_METHODS = Set.of("len", "at", "length", "charAt", "isEmpty", "range");
    private static final Set<String> STEP_METHODS =
            Set.of("iterator", "hasNext", "next", "index", "value", "range", "rangeAt");

    private final Helpers helpers;
    private final ClassNode owner;

    Inertness(Helpers helpers, ClassNode owner) {
        this.helpers = helpers;
        this.owner = owner;
    }

    /** A plain access to a field is inert. One that a helper makes is so only if it reads something but a slice. */
    boolean isInert(Value value) {
        return isInert(value, 0);
    }

    private boolean isInert(Value value, int depth) {
        if (value.instruction instanceof FieldInsnNode access) {
            boolean reads = value.opcode() == GETFIELD || value.opcode() == GETSTATIC;
            return isPlain(access) && (depth == 0 || reads && !RuntimeTypes.describesSlice(access.desc));
        } else if (value.instruction instanceof MethodInsnNode call) {
            return isInertLibraryCall(value, call) || depth < DEEPEST && isInertHelper(value, call, depth + 1);
        }
        return switch (value.opcode()) {
            case NEW -> needsNoInitializer(((TypeInsnNode) value.instruction).desc);
            case INVOKEDYNAMIC, MONITORENTER, MONITOREXIT -> false;
            default -> true;
        };
    }

    /** A field of another file could be made volatile without this class being recompiled. */
    boolean isPlain(FieldInsnNode access) {
        boolean isStatic = access.getOpcode() == GETSTATIC || access.getOpcode() == PUTSTATIC;
        if (isStatic && (access.owner.equals(RuntimeTypes.GO) || access.owner.equals(RuntimeTypes.BINARY))) {
            return true;
        }
        ClassNode type = helpers.nestmate(access.owner);
        for (FieldNode field : type == null ? List.<FieldNode>of() : type.fields) {
            if (field.name.equals(access.name)) {
                return (field.access & ACC_VOLATILE) == 0 && (!isStatic || needsNoInitializer(access.owner));
            }
        }
        return false;
    }

    /** Whether using the class can set off no static initializer of the user's. */
    private boolean needsNoInitializer(String name) {
        if (name.equals(owner.name) || name.startsWith("java/") || RuntimeTypes.isRuntime(name)) {
            return true;
        }
        ClassNode type = helpers.nestmate(name);
        if (type == null || !type.interfaces.isEmpty() || !type.superName.startsWith("java/")) {
            return false;
        }
        for (MethodNode method : type.methods) {
            if (method.name.equals("<clinit>")) {
                return false;
            }
        }
        return true;
    }

    private boolean isInertHelper(Value value, MethodInsnNode call, int depth) {
        Body callee = helpers.target(value);
        if (callee == null || value.opcode() == INVOKESTATIC && !needsNoInitializer(call.owner)) {
            return false;
        }
        for (Value step : callee.values()) {
            // A constructor's stores are to an object that nothing else has yet.
            boolean fillsNewObject = callee.isConstructor()
                    && step.opcode() == PUTFIELD
                    && step.operands[0].opcode() == ALOAD
                    && step.operands[0].slot() == 0
                    && isPlain((FieldInsnNode) step.instruction);
            if (!fillsNewObject && !isInert(step, depth)) {
                return false;
            }
        }
        return true;
    }

    private static boolean isInertLibraryCall(Value value, MethodInsnNode call) {
        if (value.call != null && isInertRuntimeCall(value, value.call)) {
            return true;
        }
        if (call.owner.equals(RuntimeTypes.GO_STRING)) {
            return STRING_METHODS.contains(call.name);
        }
        return RuntimeTypes.jdkRow(call).has(Trait.INERT)
                || RuntimeTypes.isBox(call.owner) && !call.desc.contains("(L")
                || stepsOverPlainValues(value);
    }

    private static boolean isInertRuntimeCall(Value value, RuntimeCall call) {
        List<Value> operands = call.operands();
        String owner = call.instruction().owner;
        if (!call.isBuiltIn() && !Headers.TRUSTED.contains(owner) && !RuntimeTypes.holdsUnboxed(owner)) {
            return false;
        }
        // What lets an operand escape may print it, through a stream of the user's.
        boolean allPlain = call.effect().escapes().mask() == 0;
        for (Value operand : operands) {
            allPlain &= !operand.isReference()
                    || RuntimeTypes.holdsUnboxed(operand.type)
                    || isText(operand.type)
                    || RuntimeTypes.isByteOrder(operand.type.toString());
        }
        if (allPlain || !call.isBuiltIn()) {
            return allPlain;
        }
        Value user = value.lastUser();
        return switch (call.operation()) {
            case LEN, CAP, IS_NIL, SLICE, FROM, TO -> RuntimeTypes.isSlice(operands.get(0).type);
            case APPEND, SET -> !call.spread() && isNoStruct(operands.get(operands.size() - 1));
            case GET -> user != null && user.opcode() == CHECKCAST && isNoStruct(user);
            default -> false;
        };
    }

    /** An element of this type is not copied field by field, and a slice that takes it holds no structs. */
    private static boolean isNoStruct(Value element) {
        Object type = element.type;
        return !element.isReference() || isText(type) || RuntimeTypes.isBox(type) || RuntimeTypes.isSlice(type);
    }

    private static boolean isText(Object type) {
        return type.equals("java/lang/String") || type.equals(RuntimeTypes.GO_STRING);
    }

    /** Whether a call belongs to an enhanced {@code for} over a string or an unboxed slice. */
    static boolean stepsOverPlainValues(Value value) {
        Value step = value;
        while (step.instruction instanceof MethodInsnNode call
                && STEP_METHODS.contains(call.name)
                && step.opcode() != INVOKESTATIC
                && step.operands.length == 1) {
            Value receiver = step.operands[0];
            if (RuntimeTypes.holdsUnboxed(receiver.type) || receiver.type.equals(RuntimeTypes.GO_STRING)) {
                return true;
            }
            Variable variable = receiver.uncast().variable();
            Value source = variable == null ? receiver : variable.onlyValue();
            if (source == null) {
                return false;
            }
            step = source.uncast();
        }
        return false;
    }
}
