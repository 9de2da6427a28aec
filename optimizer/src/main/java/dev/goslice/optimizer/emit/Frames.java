package dev.goslice.optimizer.emit;

import static org.objectweb.asm.Opcodes.F_APPEND;
import static org.objectweb.asm.Opcodes.F_CHOP;
import static org.objectweb.asm.Opcodes.F_FULL;
import static org.objectweb.asm.Opcodes.F_SAME;
import static org.objectweb.asm.Opcodes.F_SAME1;
import static org.objectweb.asm.Opcodes.TOP;

import dev.goslice.optimizer.decode.Instructions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LabelNode;

/** Stack map frames, which are expanded while a method is edited. */
public final class Frames {
    /** The most locals that a compressed frame can add or drop. */
    private static final int LARGEST_CHANGE = 3;

    private Frames() {}

    /** The frame of a jump target. */
    public static FrameNode at(LabelNode target) {
        AbstractInsnNode node = target;
        while (!(node instanceof FrameNode)) {
            node = node.getNext();
        }
        return (FrameNode) node;
    }

    /** Gives every frame more locals, from a slot on. {@code slotTypes} has {@code TOP} in a long's second slot. */
    static void addLocals(InsnList code, int firstSlot, List<Object> slotTypes) {
        List<Object> added = new ArrayList<>();
        for (int slot = 0; slot < slotTypes.size(); slot += Instructions.isWide(slotTypes.get(slot)) ? 2 : 1) {
            added.add(slotTypes.get(slot));
        }
        while (!added.isEmpty() && added.get(added.size() - 1).equals(TOP)) {
            added.remove(added.size() - 1);
        }
        for (AbstractInsnNode node = code.getFirst(); node != null && !added.isEmpty(); node = node.getNext()) {
            if (node instanceof FrameNode frame) {
                List<Object> locals = new ArrayList<>(frame.local);
                int slots = 0;
                for (Object type : locals) {
                    slots += Instructions.isWide(type) ? 2 : 1;
                }
                locals.addAll(Collections.nCopies(firstSlot - slots, TOP));
                locals.addAll(added);
                frame.local = locals;
            }
        }
    }

    /**
     * Turns expanded frames into compressed ones. ASM can do that itself, but builds several strings for each local of
     * each frame.
     */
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
