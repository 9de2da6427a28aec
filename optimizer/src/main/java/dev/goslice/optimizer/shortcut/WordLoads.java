package dev.goslice.optimizer.shortcut;

import static org.objectweb.asm.Opcodes.*;

import dev.goslice.optimizer.decode.Instructions;
import dev.goslice.optimizer.decode.RuntimeTypes;
import dev.goslice.optimizer.decode.Value;
import dev.goslice.optimizer.emit.Code;
import dev.goslice.optimizer.emit.MethodEditor;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Reads {@code b.at(i) | b.at(i + 1) << 8 | …} of four or eight bytes with one load, in either byte order. Go's
 * compiler does the same, so Go code spells words out like this and expects it to cost nothing.
 */
public final class WordLoads {
    /** A call of {@code at}, and the byte of the result that it goes to, counted from the low end. */
    private record Lane(Value read, int place) {}

    /** An index as an expression, if it has one, plus a constant. */
    private record Index(@Nullable Value base, long constant) {
        static Index of(Value value) {
            long constant = Instructions.natural(value.instruction);
            if (constant >= 0) {
                return new Index(null, constant);
            }
            boolean sum = value.opcode() == IADD || value.opcode() == LADD;
            long added = sum ? Instructions.natural(value.operands[1].instruction) : -1;
            Value base = added >= 0 ? value.operands[0] : value;
            return new Index(base.opcode() == I2L ? base.operands[0] : base, Math.max(added, 0));
        }

        boolean hasBaseOf(Index other) {
            return base == null || other.base == null ? base == other.base : isSame(base, other.base);
        }
    }

    private WordLoads() {}

    public static void rewrite(MethodEditor editor) {
        List<Value> values = editor.body.values();
        for (int position = values.size() - 1; position >= 0; position--) {
            Value root = values.get(position);
            List<Lane> lanes = new ArrayList<>(0);
            if (joinsLanes(root) && collect(root, 0, Long.BYTES, lanes) && replace(editor, root, lanes)) {
                position = lanes.get(0).read.position;
            }
        }
    }

    /** Where no two bytes share a place, these all give the same. */
    private static boolean joinsLanes(Value value) {
        return switch (value.opcode()) {
            case IOR, LOR, IXOR, LXOR, IADD, LADD -> true;
            default -> false;
        };
    }

    /** Adds the reads in the order in which they happen. Each must land below the place {@code end}. */
    private static boolean collect(Value value, int place, int end, List<Lane> lanes) {
        int limit = value.type.equals(INTEGER) ? Math.min(end, place + Integer.BYTES) : end;
        if (joinsLanes(value)) {
            // The right operand of a long chain is the quicker one to fail.
            List<Lane> later = new ArrayList<>(0);
            return collect(value.operands[1], place, limit, later)
                    && collect(value.operands[0], place, limit, lanes)
                    && lanes.addAll(later);
        } else if (value.opcode() == ISHL || value.opcode() == LSHL) {
            int bits = Instructions.smallConstant(value.operands[1].instruction);
            return bits >= 0
                    && bits % Byte.SIZE == 0
                    && collect(value.operands[0], place + bits / Byte.SIZE, limit, lanes);
        } else if (value.opcode() == I2L) {
            // The highest byte of an int would spread its sign.
            return collect(value.operands[0], place, Math.min(limit, place + Integer.BYTES - 1), lanes);
        }
        return place < limit
                && value.instruction instanceof MethodInsnNode call
                && call.name.equals("at")
                && (call.owner.equals(RuntimeTypes.BYTE_SLICE) || call.owner.equals(RuntimeTypes.GO_STRING))
                && lanes.add(new Lane(value, place));
    }

    private static boolean replace(MethodEditor editor, Value root, List<Lane> lanes) {
        int count = lanes.size();
        Value first = lanes.get(0).read;
        Value start = first;
        while (start.operands.length > 0) {
            start = start.operands[0];
        }
        List<Value> values = editor.body.values();
        if (count != Integer.BYTES && count != Long.BYTES
                || !standAlone(values.subList(start.position, root.position + 1))) {
            return false;
        }
        for (boolean bigEndian : new boolean[] {false, true}) {
            Integer order = order(lanes, bigEndian);
            if (order != null) {
                for (Value value : values.subList(first.position, root.position + 1)) {
                    editor.replace(value.instruction, new Code());
                }
                editor.insertAfter(
                        root.instruction, load(editor, first, count, order, bigEndian, root.type.equals(LONG)));
                editor.report.add(editor.body, root, count + " bytes are read as one word");
                return true;
            }
        }
        return false;
    }

    /** Whether nothing else happens among these instructions, and no other uses what they make. */
    private static boolean standAlone(List<Value> values) {
        for (int i = 1; i < values.size(); i++) {
            if (values.get(i - 1).users().size() != 1 || !values.get(i).followsAtOnce(values.get(i - 1))) {
                return false;
            }
        }
        return true;
    }

    /** Each read's distance from the lowest index, as the hook takes them; null if they make no such word. */
    private static @Nullable Integer order(List<Lane> lanes, boolean bigEndian) {
        Value[] first = lanes.get(0).read.operands;
        Index firstIndex = Index.of(first[1]);
        int order = 0;
        int seen = 0;
        for (int i = 0; i < lanes.size(); i++) {
            Lane lane = lanes.get(i);
            Index index = Index.of(lane.read.operands[1]);
            int distance = bigEndian ? lanes.size() - 1 - lane.place : lane.place;
            order |= distance << 4 * i;
            seen |= 1 << lane.place;
            if (!isSame(lane.read.operands[0], first[0])
                    || !index.hasBaseOf(firstIndex)
                    || index.constant - firstIndex.constant != distance - (order & 0xF)) {
                return null;
            }
        }
        return seen == (1 << lanes.size()) - 1 ? order : null;
    }

    /** Whether two expressions are written alike, and do nothing but read variables and fields and compute. */
    private static boolean isSame(Value a, Value b) {
        if (a.opcode() != b.opcode()) {
            return false;
        }
        return switch (a.opcode()) {
            case ALOAD, ILOAD, LLOAD -> a.slot() == b.slot();
            case GETFIELD -> {
                FieldInsnNode one = (FieldInsnNode) a.instruction;
                FieldInsnNode other = (FieldInsnNode) b.instruction;
                yield one.owner.equals(other.owner)
                        && one.name.equals(other.name)
                        && isSame(a.operands[0], b.operands[0]);
            }
            case I2L -> isSame(a.operands[0], b.operands[0]);
            case IADD, LADD, ISUB, LSUB, IMUL, LMUL, ISHL, LSHL ->
                isSame(a.operands[0], b.operands[0]) && isSame(a.operands[1], b.operands[1]);
            default ->
                Instructions.natural(a.instruction) >= 0
                        && Instructions.natural(a.instruction) == Instructions.natural(b.instruction);
        };
    }

    /** The first read's operands are on the stack. */
    private static Code load(MethodEditor editor, Value first, int count, int order, boolean bigEndian, boolean wide) {
        Code code = first.operands[1].type.equals(LONG) ? new Code() : new Code().op(I2L);
        String owner = ((MethodInsnNode) first.instruction).owner;
        code.constant(count).constant(order).add(editor.hooks.call("word", "L" + owner + ";JII"));
        if (bigEndian) {
            code.add(new MethodInsnNode(INVOKESTATIC, "java/lang/Long", "reverseBytes", "(J)J"));
            code.constant((Long.BYTES - count) * Byte.SIZE).op(LUSHR);
        }
        return wide ? code : code.op(L2I);
    }
}
