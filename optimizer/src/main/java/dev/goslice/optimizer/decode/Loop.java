package dev.goslice.optimizer.decode;

import org.objectweb.asm.tree.LabelNode;

/** A loop of the source, from the position of its first value to that of its last. */
public record Loop(LabelNode head, int first, int last) {
    public boolean contains(int position) {
        return position >= first && position <= last;
    }
}
