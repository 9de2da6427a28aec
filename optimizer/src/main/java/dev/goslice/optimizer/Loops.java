package dev.goslice.optimizer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/** Finds the source's loops again: javac lays each one out from its head to its last backward jump. */
final class Loops {
    /** For each jump target so far, the position of the first value after it. */
    private final Map<LabelNode, Integer> heads = new HashMap<>();

    /** By the position of a loop's first value, that of its last. */
    private int[] ends = {};

    void reach(LabelNode label, int position) {
        heads.put(label, position);
    }

    /** Notes a jump, and tells whether it goes back. */
    boolean closes(LabelNode target, int position) {
        Integer head = heads.get(target);
        if (head != null) {
            ends = head < ends.length ? ends : Arrays.copyOf(ends, 2 * head + 1);
            ends[head] = position;
        }
        return head != null;
    }

    /** An inner loop that comes last jumps straight to the outer head, and so may end after the outer one. */
    void assignDepths(List<Value> values) {
        int[] openEnds = new int[heads.size() + 1];
        int open = 0;
        for (int i = 0; i < ends.length || open > 0; i++) {
            while (open > 0 && openEnds[open] < i) {
                open--;
            }
            if (i < ends.length && ends[i] > 0) {
                openEnds[++open] = ends[i];
            }
            if (open > 0) {
                values.get(i).loopDepth = open + 1;
            }
        }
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
