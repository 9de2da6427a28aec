package dev.goslice.optimizer;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/** Finds the source's loops again: javac lays each one out from its head to its last backward jump. */
final class Loops {
    private Loops() {}

    /** The loop depth of each instruction, 1 outside all loops. */
    static int[] depths(InsnList code) {
        int[] endByHead = new int[code.size()];
        int index = 0;
        for (AbstractInsnNode node = code.getFirst(); node != null; node = node.getNext(), index++) {
            for (LabelNode target : targets(node)) {
                int head = code.indexOf(target);
                if (head < index) {
                    endByHead[head] = index;
                }
            }
        }
        // An inner loop that comes last jumps straight to the outer head, and so may end after the outer one.
        int[] depths = new int[code.size()];
        int[] openEnds = new int[code.size() + 1];
        int open = 0;
        for (int i = 0; i < depths.length; i++) {
            while (open > 0 && openEnds[open] < i) {
                open--;
            }
            if (endByHead[i] > 0) {
                openEnds[++open] = endByHead[i];
            }
            depths[i] = open + 1;
        }
        return depths;
    }

    /** Where an instruction may jump. */
    static List<LabelNode> targets(AbstractInsnNode node) {
        if (node instanceof JumpInsnNode jump) {
            return List.of(jump.label);
        } else if (node instanceof TableSwitchInsnNode table) {
            return with(table.labels, table.dflt);
        } else if (node instanceof LookupSwitchInsnNode lookup) {
            return with(lookup.labels, lookup.dflt);
        }
        return List.of();
    }

    private static List<LabelNode> with(List<LabelNode> cases, LabelNode otherwise) {
        List<LabelNode> all = new ArrayList<>(cases);
        all.add(otherwise);
        return all;
    }
}
