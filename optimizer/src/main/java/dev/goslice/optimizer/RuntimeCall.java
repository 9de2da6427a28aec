package dev.goslice.optimizer;

import dev.goslice.effects.Effect;
import dev.goslice.effects.Effects;
import dev.goslice.effects.Operation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * A call to a method in the table of effects.
 *
 * @param operands as the table counts them, with the array that javac builds for varargs taken apart
 * @param spread whether the last operand is an array made elsewhere, as in Go's {@code f(xs...)}
 */
record RuntimeCall(MethodInsnNode instruction, Effect effect, List<Value> operands, boolean spread) {
    static @Nullable Effect effect(String owner, String name, String descriptor) {
        if (!RuntimeTypes.isRuntime(owner)) {
            return null;
        }
        return Effects.of(
                owner.substring(RuntimeTypes.PACKAGE.length()),
                name.equals("<init>") ? "new" : name,
                Type.getArgumentCount(descriptor));
    }

    /** Describes a call, which is the last of the values decoded so far; null if the table has no row for it. */
    static @Nullable RuntimeCall of(Value call, List<Value> decoded) {
        MethodInsnNode instruction = (MethodInsnNode) call.instruction;
        Effect effect = effect(instruction.owner, instruction.name, instruction.desc);
        if (effect == null) {
            return null;
        }
        List<Value> operands = Arrays.asList(call.operands);
        if (instruction.name.equals("<init>")) {
            operands = operands.subList(1, operands.size());
        }
        if (operands.isEmpty() || instruction.desc.indexOf('[') < 0) {
            return new RuntimeCall(instruction, effect, operands, false);
        }
        Value last = operands.get(operands.size() - 1);
        if (last.opcode() == Opcodes.ANEWARRAY || last.opcode() == Opcodes.NEWARRAY) {
            List<Value> expanded = new ArrayList<>(operands.subList(0, operands.size() - 1));
            for (Value value : decoded.subList(last.position, call.position)) {
                if (value.operands.length == 3 && value.operands[0] == last) {
                    expanded.add(value.operands[2]);
                }
            }
            if (expanded.size() - operands.size() + 1 == Instructions.smallConstant(last.operands[0].instruction)) {
                return new RuntimeCall(instruction, effect, expanded, false);
            }
        }
        return new RuntimeCall(instruction, effect, operands, last.type instanceof String type && type.startsWith("["));
    }

    /** The operation that a value is the result of, or null if it does not come from the runtime. */
    static @Nullable Operation operationOf(Value value) {
        RuntimeCall call = value.uncast().call;
        return call == null ? null : call.operation();
    }

    Operation operation() {
        return effect.operation();
    }

    /** The place of a value among the operands, looking through casts, or -1. */
    int positionOf(Value value) {
        for (int i = 0; i < operands.size(); i++) {
            if (operands.get(i).uncast() == value) {
                return i;
            }
        }
        return -1;
    }

    /** Whether this is an {@code append} of one or more values written out. */
    boolean appendsValues() {
        return operation() == Operation.APPEND && !spread && operands.size() > 1;
    }

    /** Whether this stands for one of Go's built-ins or operators rather than for a function of a package. */
    boolean isBuiltIn() {
        return instruction.owner.equals(RuntimeTypes.GO) || RuntimeTypes.isSlice(instruction.owner);
    }

    /** Whether this is a built-in that looks at a header's length at most once, and calls nothing back. */
    boolean isElementary() {
        return isBuiltIn()
                && switch (operation()) {
                    case LEN, CAP, IS_NIL, GET, SET, REF, APPEND, SLICE, TO -> true;
                    case READ -> instruction.name.equals("swap");
                    default -> false;
                };
    }

    /** The type that the method declares for an operand as the JVM passes it, the receiver first. */
    Type parameterType(int position) {
        int receivers = instruction.getOpcode() == Opcodes.INVOKESTATIC ? 0 : 1;
        return position < receivers
                ? Type.getObjectType(instruction.owner)
                : Type.getArgumentTypes(instruction.desc)[position - receivers];
    }
}
