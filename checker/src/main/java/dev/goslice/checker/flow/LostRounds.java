package dev.goslice.checker.flow;

import dev.goslice.checker.ir.Block;
import dev.goslice.checker.ir.Body;
import dev.goslice.checker.ir.Instruction;
import dev.goslice.checker.ir.Loop;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;

/** Recognises a loop that runs {@code all = append(base, x)} in every round, and keeps only the last result. */
final class LostRounds {
    private LostRounds() {}

    /** Whether the variable that an append in this block assigns is overwritten unread by every round but the last. */
    static boolean keepOnlyTheLast(Body body, Block block, Instruction append, int variable) {
        int base = append.operands[0];
        if (base == Instruction.NONE || body.isTemporary(base)) {
            return false;
        }
        for (int index = block.index; index >= 0; index--) {
            Block header = body.blocks.get(index);
            if (header.loop != null && header.loop.last() >= block.index) {
                List<Block> loop = body.blocks.subList(index, header.loop.last() + 1);
                return !reads(loop, variable) && runsInEveryRound(block, loop);
            }
        }
        return false;
    }

    private static boolean reads(List<Block> loop, int variable) {
        for (Block block : loop) {
            for (Instruction instruction : block.instructions) {
                for (int operand : instruction.operands) {
                    if (operand == variable) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** Under a condition or before a break, the loop may be a search for the one result that it wants. */
    private static boolean runsInEveryRound(Block append, List<Block> loop) {
        Block header = loop.get(0);
        Loop parts = Objects.requireNonNull(header.loop);
        BitSet reachedWithout = new BitSet();
        reachedWithout.set(header.index);
        for (Block block : loop) {
            for (Block successor : block.successors) {
                boolean leaves = successor.index < header.index || successor.index > parts.last();
                if (leaves && block.index >= parts.firstOfBody()) {
                    return false;
                }
                if (block != append && reachedWithout.get(block.index)) {
                    if (successor == header) {
                        return false;
                    }
                    reachedWithout.set(successor.index);
                }
            }
        }
        return true;
    }
}
