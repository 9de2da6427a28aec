package dev.goslice.optimizer;

import static org.objectweb.asm.Opcodes.*;

import dev.goslice.effects.Operation;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * A loop that runs a number of times known on entry, appends one value each time round, and meanwhile looks at neither
 * the slice's capacity nor its array. No one can see the arrays that Go grows through, so the runtime may skip them.
 */
final class CountedLoop {
    private final Body body;
    private final Value store;
    private final InsnList code;
    private final LabelNode head;

    /** From the loop's test to its backward jump. */
    private final List<Value> values;

    /** Leaves the first and the last count of the loop on the stack, as longs, when run just before it. */
    private final Code range = new Code();

    private AbstractInsnNode entry;

    private CountedLoop(Body body, Value store, LabelNode head, List<Value> values) {
        this.body = body;
        this.store = store;
        this.head = head;
        this.values = values;
        code = body.method().instructions;
        entry = head;
    }

    /** The loop around {@code s = append(s, x)}, if it is of this kind. Call before the method is edited. */
    static @Nullable CountedLoop around(Body body, Value store) {
        // A handler could look at the slice that an exception left half built.
        if (store.loopDepth == 1
                || store.localTypes == null
                || !body.method().tryCatchBlocks.isEmpty()) {
            return null;
        }
        InsnList code = body.method().instructions;
        for (Value back : body.values().subList(store.position, body.values().size())) {
            if (back.instruction instanceof JumpInsnNode jump
                    && code.indexOf(jump.label) < code.indexOf(store.instruction)) {
                int first = store.position;
                while (first > 0 && code.indexOf(body.values().get(first - 1).instruction) > code.indexOf(jump.label)) {
                    first--;
                }
                CountedLoop loop =
                        new CountedLoop(body, store, jump.label, body.values().subList(first, back.position + 1));
                return back.opcode() == GOTO && loop.qualifies() ? loop : null;
            }
        }
        return null;
    }

    private boolean qualifies() {
        for (Value test : values) {
            if (test.instruction instanceof JumpInsnNode exit) {
                return test.position < store.position
                        && !contains(exit.label)
                        && appendsOnEveryTrip(test)
                        && keepsSliceToItself()
                        && (countsUp(test) || rangesOverSlice(test));
            }
        }
        return false;
    }

    private boolean contains(AbstractInsnNode node) {
        int index = code.indexOf(node);
        return index >= code.indexOf(head) && index <= code.indexOf(last().instruction);
    }

    private Value last() {
        return values.get(values.size() - 1);
    }

    /** Whether the loop is entered only from above, left only by its test, and never jumps past the append. */
    private boolean appendsOnEveryTrip(Value test) {
        int append = code.indexOf(store.instruction);
        for (Value value : body.values()) {
            boolean inside = contains(value.instruction);
            if (inside && value.opcode() >= IRETURN && value.opcode() <= RETURN) {
                return false;
            }
            for (LabelNode target :
                    value == test || value == last() ? List.<LabelNode>of() : Loops.targets(value.instruction)) {
                boolean crossesAppend = value.position < store.position != code.indexOf(target) < append;
                if (inside != contains(target) || inside && (target == head || crossesAppend)) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean keepsSliceToItself() {
        Value append = store.operands[0].uncast();
        for (Value value : values) {
            if (value != store && value.variable() != null && value.slot() == store.slot()) {
                Value borrower = value.opcode() == ALOAD ? Headers.borrower(value) : null;
                Operation use = borrower == null ? null : RuntimeCall.operationOf(borrower);
                if (borrower != append && use != Operation.LEN && use != Operation.GET && use != Operation.SET) {
                    return false;
                }
            }
        }
        return true;
    }

    /** {@code for (…; i < n; i++)}, or with {@code <=}, where nothing else assigns {@code i} or changes {@code n}. */
    private boolean countsUp(Value test) {
        boolean wide = test.operands.length == 1 && test.operands[0].opcode() == LCMP;
        boolean inclusive = test.opcode() == (wide ? IFGT : IF_ICMPGT);
        if (!inclusive && test.opcode() != (wide ? IFGE : IF_ICMPGE)) {
            return false;
        }
        Value[] sides = wide ? test.operands[0].operands : test.operands;
        Value counter = sides[0].opcode() == I2L ? sides[0].operands[0] : sides[0];
        Value step = values.get(values.size() - 2);
        if (counter != values.get(0) || !isStep(step, counter) || !last().followsAtOnce(step)) {
            return false;
        }
        Invariants invariants = new Invariants(body.owner(), values.subList(0, values.size() - 2));
        if (invariants.isAssigned(counter.slot())) {
            return false;
        }
        invariants.markAssigned(counter.slot());
        if (!invariants.isInvariant(sides[1])) {
            return false;
        }
        for (Value side : sides) {
            Invariants.copy(side, range);
            if (!wide) {
                range.op(I2L);
            }
        }
        if (!inclusive) {
            range.op(LCONST_1).op(LSUB);
        }
        return true;
    }

    private static boolean isStep(Value step, Value counter) {
        if (step.instruction instanceof IincInsnNode increment) {
            return counter.opcode() == ILOAD && increment.var == counter.slot() && increment.incr == 1;
        }
        if (counter.opcode() != LLOAD || step.opcode() != LSTORE || step.slot() != counter.slot()) {
            return false;
        }
        Value sum = step.operands[0];
        return sum.opcode() == LADD
                && sum.operands[0].opcode() == LLOAD
                && sum.operands[0].slot() == counter.slot()
                && sum.operands[1].opcode() == LCONST_1;
    }

    /** {@code for (T v : slice)}. */
    private boolean rangesOverSlice(Value test) {
        if (test.opcode() != IFEQ || !isIteratorCall(test.operands[0], "hasNext") || values.get(0).position < 2) {
            return false;
        }
        Variable iterator = test.operands[0].operands[0].variable();
        Value declaration = body.values().get(values.get(0).position - 1);
        if (iterator == null || declaration.variable() != iterator || declaration.opcode() != ASTORE) {
            return false;
        }
        Value start = declaration.operands[0];
        Value next = values.get(test.position - values.get(0).position + 2);
        if (iterator.loads.size() != 2
                || iterator.stores.size() != 1
                || !isIteratorCall(next, "next")
                || next.operands[0].variable() != iterator
                || start.call == null
                || !RuntimeTypes.isSlice(start.call.instruction().owner)
                || !start.call.instruction().name.equals("iterator")
                || start.onlyUser() != declaration) {
            return false;
        }
        entry = start.instruction;
        range.op(DUP).add(new MethodInsnNode(INVOKEVIRTUAL, RuntimeTypes.GO_SLICE, "len", "()I"));
        range.op(I2L).op(LCONST_1).op(DUP2_X2).op(POP2);
        return true;
    }

    private static boolean isIteratorCall(Value value, String name) {
        return value.instruction instanceof MethodInsnNode call
                && call.owner.equals("java/util/Iterator")
                && call.name.equals(name);
    }

    /** Works out on entry how long the slice will be when the loop ends, and gives the local that holds the answer. */
    int addFinalLength(MethodEditor editor, HookCalls hooks) {
        int finalLength = editor.newInt();
        range.local(ALOAD, store.slot())
                .add(hooks.call("finalLength", "JJ" + HookCalls.SLICE))
                .local(ISTORE, finalLength);
        editor.insertBefore(entry, range);
        return finalLength;
    }

    /** Whether only a bug can end the loop early, or its count is no more than the length of a slice at hand. */
    boolean isSureToFinish() {
        for (Value value : entry == head ? values : List.<Value>of()) {
            if (value.mayRunUsersCode() || value.opcode() == ATHROW) {
                return false;
            }
        }
        return true;
    }

    /** Inserts code that ends in a jump target. */
    void insertBeforeHead(MethodEditor editor, Code start) {
        AbstractInsnNode frame = head;
        while (!(frame instanceof FrameNode)) {
            frame = frame.getNext();
        }
        // Two frames cannot share an instruction.
        editor.insertBefore(head, start.add(frame.clone(Map.of())).op(NOP));
    }
}
