package dev.goslice.checker.symbolic;

import dev.goslice.checker.ir.Block;
import dev.goslice.checker.ir.Body;
import dev.goslice.checker.ir.Instruction;
import dev.goslice.checker.ir.Op;
import dev.goslice.checker.summary.Knowledge;
import dev.goslice.checker.summary.MethodSummary;
import dev.goslice.effects.Operation;
import java.util.List;

/** Which runs of a method's blocks make, change or store a slice. */
final class SliceActivity {
    /** For each block, how many of those before it do. */
    private final int[] activeBefore;

    SliceActivity(Body body, Knowledge knowledge) {
        activeBefore = new int[body.blocks.size() + 1];
        for (int i = 0; i < body.blocks.size(); i++) {
            activeBefore[i + 1] = activeBefore[i] + (isActive(body.blocks.get(i), knowledge) ? 1 : 0);
        }
    }

    /** Tells the first 64 active blocks apart, whatever lies between them. */
    int rank(int block) {
        return activeBefore.length <= Long.SIZE ? block : activeBefore[block];
    }

    boolean isIn(int firstBlock, int lastBlock) {
        return activeBefore[lastBlock + 1] > activeBefore[firstBlock];
    }

    private static boolean isActive(Block block, Knowledge knowledge) {
        for (int i = 0; i < block.instructions.size(); i++) {
            Instruction instruction = block.instructions.get(i);
            boolean stores = instruction.is(Operation.MAP_SET) || instruction.is(Operation.SET);
            if (instruction.has(Instruction.SLICE) && instruction.op != Op.MOVE
                    || instruction.op == Op.INSERT
                    || stores && !instruction.has(Instruction.FLAT)
                    || instruction.op == Op.INVOKE
                    || instruction.op == Op.CALL && mayChangeSlices(knowledge.targets(instruction))) {
                return true;
            }
        }
        return false;
    }

    private static boolean mayChangeSlices(List<MethodSummary> targets) {
        for (MethodSummary target : targets) {
            if (target.mayChangeSlices()) {
                return true;
            }
        }
        return false;
    }
}
