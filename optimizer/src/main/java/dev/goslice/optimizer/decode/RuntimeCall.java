package dev.goslice.optimizer.decode;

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
 * @param operands the receiver, if any, and the arguments, with a varargs array that javac built replaced by its
 *     elements
 * @param spread whether the last operand is an array made elsewhere, as in Go's {@code f(xs...)}
 */
public record RuntimeCall(MethodInsnNode instruction, Effect effect, List<Value> operands, boolean spread) {
    public static @Nullable Effect effect(String owner, String name, String descriptor) {
        if (!owner.startsWith(RuntimeTypes.PACKAGE)) {
            return null;
        }
        String declarer = RuntimeTypes.isByteOrder(owner) ? RuntimeTypes.ENDIANNESS : owner;
        return Effects.find(declarer, name.equals("<init>") ? "new" : name, Type.getArgumentCount(descriptor));
    }

    /** Describes a call, which is the last of the values decoded so far; null if the table has no row for it. */
    public static @Nullable RuntimeCall of(Value call, List<Value> decoded) {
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
    public static @Nullable Operation operationOf(Value value) {
        RuntimeCall call = value.uncast().call;
        return call == null ? null : call.operation();
    }

    public Operation operation() {
        return effect.operation();
    }

    /** The place of a value among the operands, looking through casts, or -1. */
    public int positionOf(Value value) {
        for (int i = 0; i < operands.size(); i++) {
            if (operands.get(i).uncast() == value) {
                return i;
            }
        }
        return -1;
    }

    /** Whether this is an {@code append} of one or more listed values, rather than of a spread slice or array. */
    public boolean appendsValues() {
        return operation() == Operation.APPEND && !spread && operands.size() > 1;
    }

    /** Whether this stands for one of Go's built-ins or operators rather than for a function of a package. */
    public boolean isBuiltIn() {
        return instruction.owner.equals(RuntimeTypes.GO) || RuntimeTypes.isSlice(instruction.owner);
    }

    /** For any kind of append, the position of the operand that it appends to. */
    public int appendedTo() {
        return operation() == Operation.APPEND_TO_SECOND ? 1 : 0;
    }

    /** Whether this is {@code s[a:b]} in any of its forms. */
    public boolean reslices() {
        return operation() == Operation.SLICE || operation() == Operation.FROM || operation() == Operation.TO;
    }

    /** 1 if the method has a receiver, and otherwise 0. */
    public int receivers() {
        return instruction.getOpcode() == Opcodes.INVOKESTATIC ? 0 : 1;
    }

    /** The type that the method declares for an operand as the JVM passes it, the receiver first. */
    public Type parameterType(int position) {
        int receivers = receivers();
        return position < receivers
                ? Type.getObjectType(instruction.owner)
                : Type.getArgumentTypes(instruction.desc)[position - receivers];
    }
}
