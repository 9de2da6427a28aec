package dev.goslice.optimizer;

import static org.objectweb.asm.Opcodes.F_APPEND;
import static org.objectweb.asm.Opcodes.F_CHOP;
import static org.objectweb.asm.Opcodes.F_FULL;
import static org.objectweb.asm.Opcodes.F_SAME;
import static org.objectweb.asm.Opcodes.F_SAME1;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;

/** ASM can compress expanded frames itself, but builds several strings for each local of each frame to do so. */
final class Frames {
    /** The most locals that a compressed frame can add or drop. */
    private static final int LARGEST_CHANGE = 3;

    private Frames() {}

    static void compress(InsnList code) {
        List<Object> previous = null;
        for (AbstractInsnNode node = code.getFirst(); node != null; node = node.getNext()) {
            if (node instanceof FrameNode frame) {
                List<Object> locals = frame.local;
                compress(frame, previous);
                previous = locals;
            }
        }
    }

    private static void compress(FrameNode frame, @Nullable List<Object> previous) {
        frame.type = F_FULL;
        if (previous == null) {
            return;
        }
        int common = Math.min(previous.size(), frame.local.size());
        int change = frame.local.size() - previous.size();
        if (Math.abs(change) > LARGEST_CHANGE || !previous.subList(0, common).equals(frame.local.subList(0, common))) {
            return;
        }
        if (change == 0 && frame.stack.size() <= 1) {
            frame.type = frame.stack.isEmpty() ? F_SAME : F_SAME1;
        } else if (frame.stack.isEmpty()) {
            frame.type = change > 0 ? F_APPEND : F_CHOP;
            frame.local = change > 0
                    ? frame.local.subList(common, common + change)
                    : previous.subList(common, common - change);
        }
    }
}
