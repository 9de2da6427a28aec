package dev.goslice.checker.ir;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Straight-line code. Control may go on to any successor; a branch's condition is its successors' assumptions. */
public final class Block {
    public final List<Instruction> instructions = new ArrayList<>();
    public final List<Block> successors = new ArrayList<>(2);

    /** The position in the body. Every edge goes forward, but for those back to a loop's header. */
    public int index = -1;

    /** The loop that this block is the header of. */
    public @Nullable Loop loop;
}
