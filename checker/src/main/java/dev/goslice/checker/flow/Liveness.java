package dev.goslice.checker.flow;

import dev.goslice.checker.ir.Block;
import dev.goslice.checker.ir.Body;
import dev.goslice.checker.ir.Instruction;
import dev.goslice.checker.ir.Op;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;

/**
 * Which results are needed on some path. Appending and reslicing need their operand only if their own result is
 * needed, so a slice that only feeds itself is not.
 */
final class Liveness {
    /** How much of a value is needed. */
    enum Need {
        NOTHING,
        LENGTH,
        ELEMENTS
    }

    private final Body body;
    private final Set<Instruction> needingOperands;

    /** Per block, on entry: bit 2r if register r's length is needed, bit 2r + 1 if its elements are. */
    private final BitSet[] liveIn;

    private final Map<Instruction, Need> needs = new IdentityHashMap<>();

    /** The given instructions need their operands whatever becomes of their results. */
    Liveness(Body body, Set<Instruction> needingOperands) {
        this.body = body;
        this.needingOperands = needingOperands;
        this.liveIn = new BitSet[body.blocks.size()];
        for (int i = 0; i < liveIn.length; i++) {
            liveIn[i] = new BitSet();
        }
        boolean changed = true;
        while (changed) {
            changed = false;
            for (int i = liveIn.length - 1; i >= 0; i--) {
                BitSet live = transfer(body.blocks.get(i));
                // Only a loop's header, or the entry by way of recursion, feeds a block that has been visited.
                changed |= (i == 0 || body.blocks.get(i).loop != null) && !live.equals(liveIn[i]);
                liveIn[i] = live;
            }
        }
    }

    /** For a call or an append. */
    Need of(Instruction instruction) {
        return needs.getOrDefault(instruction, Need.NOTHING);
    }

    private BitSet transfer(Block block) {
        BitSet live = new BitSet();
        for (Block successor : block.successors) {
            live.or(liveIn[successor.index]);
        }
        for (int i = block.instructions.size() - 1; i >= 0; i--) {
            Instruction instruction = block.instructions.get(i);
            Need result = Need.NOTHING;
            if (instruction.target != Instruction.NONE) {
                result = need(live, instruction.target);
                live.clear(2 * instruction.target, 2 * instruction.target + 2);
            }
            if (instruction.isCall() || instruction.resizes()) {
                needs.put(instruction, result);
            }
            for (int position = 0; position < instruction.operands.length; position++) {
                Need need = operandNeed(instruction, position, result);
                if (instruction.operands[position] != Instruction.NONE && need != Need.NOTHING) {
                    live.set(2 * instruction.operands[position] + (need == Need.ELEMENTS ? 1 : 0));
                }
            }
        }
        return live;
    }

    private static Need need(BitSet live, int register) {
        return live.get(2 * register + 1) ? Need.ELEMENTS : live.get(2 * register) ? Need.LENGTH : Need.NOTHING;
    }

    private Need operandNeed(Instruction instruction, int position, Need result) {
        if (instruction.op == Op.CALL && instruction.name.equals(body.key)) {
            return need(liveIn[0], position) == Need.NOTHING ? Need.NOTHING : Need.ELEMENTS;
        }
        if (instruction.resizes() && !needingOperands.contains(instruction)) {
            return position == 0 || result == Need.NOTHING ? result : Need.ELEMENTS;
        }
        if (instruction.effect == null) {
            return instruction.op == Op.MOVE ? result : Need.ELEMENTS;
        }
        return switch (instruction.effect.operation()) {
            case SLICE, FROM, TO, CLIP -> result;
            case NEW_POINTER -> result == Need.NOTHING ? result : Need.ELEMENTS;
            case LEN, IS_NIL -> Need.LENGTH;
            case SET -> position == 0 ? Need.LENGTH : Need.ELEMENTS;
            default -> Need.ELEMENTS;
        };
    }
}
