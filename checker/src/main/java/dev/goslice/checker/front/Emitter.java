package dev.goslice.checker.front;

import dev.goslice.checker.ir.Block;
import dev.goslice.checker.ir.Body;
import dev.goslice.checker.ir.Instruction;
import dev.goslice.checker.ir.Loop;
import dev.goslice.checker.ir.Op;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a body's blocks in order, and hands out its registers. */
final class Emitter {
    /** Well above what fits in the 64 KiB that the JVM allows a method. */
    static final int INSTRUCTION_LIMIT = 100_000;

    final Body body;
    /** How many {@code synchronized} blocks or methods are open. */
    int locks;

    private final List<Integer> temporaries = new ArrayList<>();
    private int temporariesInUse;
    private final List<Integer> variableSlots = new ArrayList<>();
    private int variablesInUse;
    private Block current = new Block();
    private @Nullable Instruction last;

    /** Thrown when a body passes the limit. */
    static final class TooLarge extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    Emitter(Body body) {
        this.body = body;
        start(current);
    }

    int newRegister() {
        return registerIn(body.slotCount++);
    }

    /** A register whose slot is free again once its block or loop ends. */
    int variable() {
        if (variablesInUse == variableSlots.size()) {
            variableSlots.add(body.slotCount++);
        }
        return registerIn(variableSlots.get(variablesInUse++));
    }

    private int registerIn(int slot) {
        if (body.registerCount == body.slots.length) {
            body.slots = Arrays.copyOf(body.slots, 2 * body.registerCount);
        }
        body.slots[body.registerCount] = slot;
        return body.registerCount++;
    }

    int markVariables() {
        return variablesInUse;
    }

    void releaseVariables(int mark) {
        variablesInUse = mark;
    }

    /** A register that is free again once its statement ends. */
    int temporary() {
        if (temporariesInUse == temporaries.size()) {
            body.temporaries.set(body.slotCount);
            temporaries.add(newRegister());
        }
        return temporaries.get(temporariesInUse++);
    }

    int markTemporaries() {
        return temporariesInUse;
    }

    void releaseTemporaries(int mark) {
        temporariesInUse = mark;
    }

    Instruction emit(Op op, int target, int... operands) {
        if (++body.size > INSTRUCTION_LIMIT) {
            throw new TooLarge();
        }
        Instruction instruction = new Instruction(op, target, operands);
        current.instructions.add(instruction);
        last = instruction;
        instruction.flags = locks > 0 ? Instruction.LOCKED : 0;
        return instruction;
    }

    Instruction value(Op op, int... operands) {
        return emit(op, temporary(), operands);
    }

    int named(Op op, String name, int... operands) {
        Instruction instruction = value(op, operands);
        instruction.name = name;
        return instruction.target;
    }

    /** Names the method or class that an instruction depends on. */
    Instruction link(Instruction instruction, String key) {
        instruction.name = key;
        body.links.add(instruction);
        return instruction;
    }

    int constant(long number) {
        Instruction instruction = value(Op.CONSTANT);
        instruction.number = number;
        return instruction.target;
    }

    @Nullable
    Instruction last() {
        return last;
    }

    /** The instruction that has just computed a register. */
    @Nullable
    Instruction producerOf(int register) {
        return last != null && register != Instruction.NONE && last.target == register ? last : null;
    }

    /** Flags the last instruction, and the appends nested in its first operand. */
    void flagChain(Instruction outermost, int flag) {
        Instruction link = outermost;
        link.flags |= flag;
        for (int i = current.instructions.size() - 2; i >= 0 && link.resizes(); i--) {
            Instruction earlier = current.instructions.get(i);
            if (earlier.target == link.operands[0]) {
                link = earlier;
                link.flags |= link.resizes() ? flag : 0;
            }
        }
    }

    /** Makes the block the next one of the body, with no edge into it. */
    void start(Block block) {
        block.index = body.blocks.size();
        body.blocks.add(block);
        current = block;
    }

    void fallInto(Block block) {
        edge(block);
        start(block);
    }

    void edge(Block target) {
        current.successors.add(target);
    }

    Block current() {
        return current;
    }

    /** What follows is unreachable until a block is started. */
    void stop() {
        current = new Block();
    }

    void jump(Block target) {
        edge(target);
        stop();
    }

    /** Ends a loop whose blocks are all those written since its header. */
    void closeLoop(Block header, Block firstOfBody, Block exit) {
        header.loop = new Loop(firstOfBody.index, body.blocks.size() - 1);
        start(exit);
    }
}
