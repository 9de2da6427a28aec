package dev.goslice.optimizer.decode;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** A method's control-flow graph. Its nodes are the positions of the values. */
public final class ControlFlow {
    private final List<TryCatchBlockNode> tryBlocks;
    private final List<Value> values;
    private final Map<LabelNode, Integer> positions;
    private @Nullable Map<Integer, List<Value>> jumpsByTarget;

    ControlFlow(List<TryCatchBlockNode> tryBlocks, List<Value> values, Map<LabelNode, Integer> positions) {
        this.tryBlocks = List.copyOf(tryBlocks);
        this.values = values;
        this.positions = positions;
    }

    /** The position of the first value at or after a label. */
    public int positionOf(LabelNode label) {
        return requireNonNull(positions.get(label));
    }

    /** The jumps and switches that may go to a position. */
    public List<Value> jumpsTo(int position) {
        if (jumpsByTarget == null) {
            jumpsByTarget = new HashMap<>();
            for (Value value : values) {
                for (LabelNode target : Instructions.targets(value.instruction)) {
                    Multimaps.add(jumpsByTarget, positionOf(target), value);
                }
            }
        }
        return jumpsByTarget.getOrDefault(position, List.of());
    }

    /** Whether the instruction before a position may fall through to it. */
    public boolean isRunInto(int position) {
        return position > 0
                && Instructions.fallsThrough(values.get(position - 1).opcode());
    }

    /** The positions of the handlers that an exception thrown at a position may go to. */
    public List<Integer> handlersOf(int position) {
        List<Integer> handlers = new ArrayList<>(0);
        for (TryCatchBlockNode block : tryBlocks) {
            if (positionOf(block.start) <= position && position < positionOf(block.end)) {
                handlers.add(positionOf(block.handler));
            }
        }
        return handlers;
    }

    /** The positions whose exceptions may go to the one given. */
    BitSet guardedBy(int handler) {
        BitSet guarded = new BitSet();
        for (TryCatchBlockNode block : tryBlocks) {
            if (positionOf(block.handler) == handler) {
                guarded.set(positionOf(block.start), positionOf(block.end));
            }
        }
        return guarded;
    }

    /** Whether every trip that goes round a loop passes a value once, so that no jump skips or repeats it. */
    public boolean isOnEveryTrip(Loop loop, Value value) {
        for (Value jump : values.subList(loop.first(), loop.last() + 1)) {
            for (LabelNode label : Instructions.targets(jump.instruction)) {
                int target = positionOf(label);
                boolean skips = jump.position < value.position && (target > value.position || target == loop.first());
                boolean repeats = jump.position >= value.position && target <= value.position && target != loop.first();
                if (loop.contains(target) && (skips || repeats)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The labels outside a loop that it jumps to. */
    public Set<LabelNode> exitsOf(Loop loop) {
        Set<LabelNode> exits = new LinkedHashSet<>();
        for (Value jump : values.subList(loop.first(), loop.last() + 1)) {
            for (LabelNode target : Instructions.targets(jump.instruction)) {
                if (!loop.contains(positionOf(target))) {
                    exits.add(target);
                }
            }
        }
        return exits;
    }

    /** Whether code put just before a loop's head would run each time that the loop is entered. */
    public boolean isEnteredOnlyFromAbove(Loop loop) {
        for (int position = loop.first(); position <= loop.last(); position++) {
            for (Value jump : jumpsTo(position)) {
                if (!loop.contains(jump.position)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Whether a try block or its handler begins or ends within a loop. */
    public boolean holdsTry(Loop loop) {
        for (TryCatchBlockNode block : tryBlocks) {
            for (LabelNode label : List.of(block.start, block.end, block.handler)) {
                if (positionOf(label) > loop.first() && positionOf(label) <= loop.last()) {
                    return true;
                }
            }
        }
        return false;
    }
}
