package dev.goslice.optimizer.decode;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.tree.LabelNode;

/** Recovers the source's loops from bytecode: javac lays each one out from its head to its last backward jump. */
final class Loops {
    private Loops() {}

    /**
     * Also sets each value's {@code loopDepth}. {@code backJumps} are the values that may jump to or before themselves.
     */
    static List<Loop> find(List<Value> values, List<Value> backJumps, ControlFlow flow) {
        if (backJumps.isEmpty()) {
            return List.of();
        }
        Map<Integer, Loop> byHead = new TreeMap<>();
        for (Value jump : backJumps) {
            for (LabelNode target : Instructions.targets(jump.instruction)) {
                int head = flow.positionOf(target);
                if (head <= jump.position) {
                    byHead.put(head, new Loop(target, head, jump.position));
                }
            }
        }
        // An inner loop that comes last jumps straight to the outer head, and so may seem to end after the outer one.
        List<Loop> loops = new ArrayList<>(byHead.values());
        for (int outer = loops.size() - 1; outer >= 0; outer--) {
            Loop loop = loops.get(outer);
            int last = loop.last();
            for (int inner = outer + 1; inner < loops.size() && loops.get(inner).first() <= last; inner++) {
                last = Math.max(last, loops.get(inner).last());
            }
            loops.set(outer, new Loop(loop.head(), loop.first(), last));
            for (Value value : values.subList(loop.first(), last + 1)) {
                value.loopDepth++;
            }
        }
        return loops;
    }
}
