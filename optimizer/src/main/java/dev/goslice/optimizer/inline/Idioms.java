package dev.goslice.optimizer.inline;

import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IAND;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ICONST_1;
import static org.objectweb.asm.Opcodes.IF_ICMPGE;
import static org.objectweb.asm.Opcodes.IINC;
import static org.objectweb.asm.Opcodes.INSTANCEOF;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.LAND;
import static org.objectweb.asm.Opcodes.LXOR;
import static org.objectweb.asm.Opcodes.NEW;

import dev.goslice.effects.Operation;
import dev.goslice.optimizer.decode.Body;
import dev.goslice.optimizer.decode.Classes;
import dev.goslice.optimizer.decode.Loop;
import dev.goslice.optimizer.decode.RuntimeCall;
import dev.goslice.optimizer.decode.RuntimeTypes;
import dev.goslice.optimizer.decode.Value;
import dev.goslice.optimizer.decode.Variable;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Recognises Java that is longer than the Go it stands for, so that {@link NodeCount} can charge what Go would. */
final class Idioms {
    private static final Set<Long> WRAPPING_MASKS = Set.of(0xFFL, 0xFFFFL, 0xFFFFFFFFL);

    private Idioms() {}

    /**
     * For {@code for (int i = 0; i < len(s); i++) { T v = s.at(i);}, which stands for {@code for i, v := range s}: the
     * store of {@code v}. Null for any other loop.
     */
    static @Nullable Value rangeVariable(Body body, Loop loop) {
        List<Value> values = body.valuesOf(loop);
        int test = 3;
        if (loop.first() == 0
                || values.size() <= test + 4
                || values.get(test).opcode() != IF_ICMPGE
                || RuntimeCall.operationOf(values.get(test - 1)) != Operation.LEN
                || values.get(values.size() - 2).opcode() != IINC) {
            return null;
        }
        Value element = values.get(test + 1).lastUser();
        Value store = element == null ? null : element.onlyUser();
        boolean matches = element != null
                && store != null
                && store.instruction instanceof VarInsnNode
                && (RuntimeCall.operationOf(element) == Operation.GET
                        || RuntimeCall.operationOf(element) == Operation.REF)
                && element.operands[0].loadsSameVariableAs(values.get(1));
        return matches ? store : null;
    }

    /** For {@code x = x + y} or {@code s.set(i, s.at(i) + y)}, the value that reads the target; otherwise null. */
    static @Nullable Value readOfTarget(Value store) {
        Value stored = store.operands[store.operands.length - 1];
        while (stored.opcode() == I2L || isWrapping(stored)) {
            stored = stored.operands[0];
        }
        if (stored.opcode() < IADD || stored.opcode() > LXOR || stored.operands.length != 2) {
            return null;
        }
        Value first = stored.operands[0];
        boolean same = first.instruction instanceof VarInsnNode read
                        && store.instruction instanceof VarInsnNode written
                        && read.var == written.var
                || first.instruction instanceof FieldInsnNode source
                        && store.instruction instanceof FieldInsnNode target
                        && source.name.equals(target.name)
                || RuntimeCall.operationOf(first) == Operation.GET
                        && store.operands.length == 3
                        && isSame(first.operands[0], store.operands[0])
                        && isSame(first.operands[1], store.operands[1]);
        return same ? first : null;
    }

    private static boolean isSame(Value first, Value second) {
        if (first.instruction instanceof VarInsnNode && second.instruction instanceof VarInsnNode) {
            return first.slot() == second.slot();
        }
        return first.instruction instanceof InsnNode && first.operands.length == 0 && first.opcode() == second.opcode()
                || first.instruction instanceof FieldInsnNode a
                        && second.instruction instanceof FieldInsnNode b
                        && a.name.equals(b.name);
    }

    /** {@code x & 0xFF} and the like, which make Java wrap where Go's type does so by itself. */
    static boolean isWrapping(Value value) {
        if (value.opcode() != IAND && value.opcode() != LAND) {
            return false;
        }
        AbstractInsnNode mask = value.operands[1].instruction;
        return mask instanceof IntInsnNode small && WRAPPING_MASKS.contains((long) small.operand)
                || mask instanceof LdcInsnNode large
                        && large.cst instanceof Number number
                        && WRAPPING_MASKS.contains(number.longValue());
    }

    /** Whether a variable holds a record of a call's multiple results, and is only used to read its components. */
    static boolean holdsResults(@Nullable Variable variable, Classes classes) {
        Value source = variable == null ? null : variable.onlyValue();
        if (variable == null || source == null || !(source.uncast().instruction instanceof MethodInsnNode)) {
            return false;
        }
        for (Value load : variable.loads) {
            Value user = load.onlyUser();
            if (user == null
                    || !(user.instruction instanceof MethodInsnNode call)
                    || !classes.isComponent(call.owner, call.name)) {
                return false;
            }
        }
        return true;
    }

    /** Whether a field's initializer only spells out Go's zero value. */
    static boolean isZero(Value value) {
        Operation operation = RuntimeCall.operationOf(value);
        if (value.instruction instanceof MethodInsnNode call && RuntimeTypes.isRuntime(call.owner)) {
            return operation == Operation.NIL
                    || operation == Operation.NIL_MAP
                    || call.name.equals("zero")
                    || call.name.equals("array");
        } else if (value.opcode() == NEW) {
            return value.users().get(0).operands.length == 1;
        }
        return value.opcode() == GETSTATIC && ((FieldInsnNode) value.instruction).owner.equals(RuntimeTypes.GO_STRING);
    }

    /** The slots that hold a {@code boolean}, which bytecode tests as it would test a number against 0. */
    static BitSet booleanSlots(Body body) {
        BitSet slots = new BitSet();
        int slot = (body.method().access & ACC_STATIC) == 0 ? 1 : 0;
        for (Type parameter : Type.getArgumentTypes(body.method().desc)) {
            slots.set(slot, parameter.getSort() == Type.BOOLEAN);
            slot += parameter.getSize();
        }
        for (Value value : body.values()) {
            if (value.opcode() == ISTORE && isBoolean(value.operands[0])) {
                slots.set(value.slot());
            }
        }
        return slots;
    }

    static boolean isBoolean(Value value) {
        return value.instruction instanceof MethodInsnNode call && call.desc.endsWith(")Z")
                || value.instruction instanceof FieldInsnNode field && field.desc.equals("Z")
                || value.opcode() == INSTANCEOF
                || isComparison(value);
    }

    /** Whether a value is where the branches of a comparison meet, with 1 from one and 0 from the other. */
    static boolean isComparison(Value value) {
        boolean truth = value.instruction instanceof LabelNode && value.operands.length > 0;
        for (Value branch : truth ? value.operands : Value.NONE) {
            truth &= branch.opcode() == ICONST_0 || branch.opcode() == ICONST_1;
        }
        return truth;
    }
}
