package dev.goslice.optimizer.decode;

import static org.objectweb.asm.Opcodes.ASTORE;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/** Where the value that a variable holds may still be read. */
public final class Liveness {
    private final Body body;
    private final Variable variable;

    /** The positions just before which the variable is live. */
    private final BitSet live = new BitSet();

    private final Deque<Integer> pending = new ArrayDeque<>();

    /** Counts only the given loads of the variable as reads. */
    public Liveness(Body body, Variable variable, List<Value> loads) {
        this.body = body;
        this.variable = variable;
        for (Value load : loads) {
            mark(load.position);
        }
        while (!pending.isEmpty()) {
            spread(pending.pop());
        }
    }

    private void spread(int position) {
        ControlFlow flow = body.flow();
        if (flow.isRunInto(position)) {
            Value before = body.values().get(position - 1);
            if (before.opcode() != ASTORE || before.variable() != variable) {
                mark(position - 1);
            }
        }
        for (Value jump : flow.jumpsTo(position)) {
            mark(jump.position);
        }
        if (!flow.isRunInto(position)) {
            BitSet guarded = flow.guardedBy(position);
            for (int thrower = guarded.nextSetBit(0); thrower >= 0; thrower = guarded.nextSetBit(thrower + 1)) {
                mark(thrower);
            }
        }
    }

    private void mark(int position) {
        if (!live.get(position)) {
            live.set(position);
            pending.push(position);
        }
    }

    public boolean isLiveBefore(int position) {
        return live.get(position);
    }

    /** Whether one of these stores is in a loop whose next trip may read the variable before it assigns it. */
    public boolean isCarriedRoundLoop(List<Value> stores) {
        for (Value store : stores) {
            for (Loop loop : body.loops()) {
                if (loop.contains(store.position) && isLiveBefore(loop.first())) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether the variable may be read after a value, which must not be a jump. */
    public boolean isLiveAfter(Value value) {
        return live.get(value.position + 1) || isLiveIfThrown(value);
    }

    /** Whether a handler may read the variable after an exception at this value. */
    public boolean isLiveIfThrown(Value value) {
        for (int handler : body.flow().handlersOf(value.position)) {
            if (live.get(handler)) {
                return true;
            }
        }
        return false;
    }
}
