package dev.goslice.optimizer.reuse;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ARRAYLENGTH;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.DUP2_X2;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.IALOAD;
import static org.objectweb.asm.Opcodes.IASTORE;
import static org.objectweb.asm.Opcodes.IDIV;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFGE;
import static org.objectweb.asm.Opcodes.IFGT;
import static org.objectweb.asm.Opcodes.IF_ICMPGE;
import static org.objectweb.asm.Opcodes.IF_ICMPGT;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.IREM;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.LADD;
import static org.objectweb.asm.Opcodes.LCMP;
import static org.objectweb.asm.Opcodes.LCONST_0;
import static org.objectweb.asm.Opcodes.LCONST_1;
import static org.objectweb.asm.Opcodes.LDIV;
import static org.objectweb.asm.Opcodes.LLOAD;
import static org.objectweb.asm.Opcodes.LONG;
import static org.objectweb.asm.Opcodes.LREM;
import static org.objectweb.asm.Opcodes.LSTORE;
import static org.objectweb.asm.Opcodes.LSUB;
import static org.objectweb.asm.Opcodes.POP2;
import static org.objectweb.asm.Opcodes.SALOAD;
import static org.objectweb.asm.Opcodes.SASTORE;

import dev.goslice.effects.Operation;
import dev.goslice.optimizer.decode.Body;
import dev.goslice.optimizer.decode.ControlFlow;
import dev.goslice.optimizer.decode.Instructions;
import dev.goslice.optimizer.decode.Liveness;
import dev.goslice.optimizer.decode.Loop;
import dev.goslice.optimizer.decode.RuntimeCall;
import dev.goslice.optimizer.decode.RuntimeTypes;
import dev.goslice.optimizer.decode.Value;
import dev.goslice.optimizer.decode.Variable;
import dev.goslice.optimizer.emit.Code;
import dev.goslice.optimizer.emit.MethodEditor;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * A loop that runs a number of times known on entry, appends one value each time round, and meanwhile looks at neither
 * the slice's capacity nor its array. No one can see the arrays that Go grows through, so the runtime may skip them.
 */
final class CountedLoop {
    private final Body body;
    private final Loop loop;
    private final Value store;

    /** From the loop's test to its backward jump. */
    private final List<Value> values;

    /** The two sides of the test, if the loop has a counter. */
    private Value[] sides = Value.NONE;

    private boolean inclusive;
    private AbstractInsnNode entry;

    private CountedLoop(Body body, Loop loop, Value store) {
        this.body = body;
        this.loop = loop;
        this.store = store;
        values = body.valuesOf(loop);
        entry = loop.head();
    }

    /** The loop around {@code s = append(s, x)}, if it is of this kind. */
    static @Nullable CountedLoop around(Body body, Value store, Liveness liveness, Inertness inertness) {
        Loop loop = body.loopAround(store);
        CountedLoop counted = loop == null ? null : new CountedLoop(body, loop, store);
        if (counted == null || !counted.qualifies(inertness)) {
            return null;
        }
        // A handler could look at the slice that an exception left half built.
        return !liveness.isLiveIfThrown(store) || counted.isSureToFinish() ? counted : null;
    }

    private boolean qualifies(Inertness inertness) {
        ControlFlow flow = body.flow();
        if (last().opcode() != GOTO || flow.holdsTry(loop) || !flow.isEnteredOnlyFromAbove(loop)) {
            return false;
        }
        for (Value test : values) {
            if (test.instruction instanceof JumpInsnNode exit) {
                return test.position < store.position
                        && !loop.contains(flow.positionOf(exit.label))
                        && isLeftOnlyBy(test)
                        && flow.isOnEveryTrip(loop, store)
                        && keepsSliceToItself()
                        && (countsUp(test, inertness) || rangesOverSlice(test));
            }
        }
        return false;
    }

    private Value last() {
        return values.get(values.size() - 1);
    }

    /** Also refuses a jump to the head that skips the step. */
    private boolean isLeftOnlyBy(Value test) {
        for (Value value : values) {
            if (Instructions.returns(value.opcode())) {
                return false;
            }
            for (LabelNode label : Instructions.targets(value.instruction)) {
                int target = body.flow().positionOf(label);
                if (value != test && value != last() && (!loop.contains(target) || target == loop.first())) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean keepsSliceToItself() {
        Value append = store.operands[0].uncast();
        for (Value value : values) {
            if (value != store && value.variable() == store.variable()) {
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
    private boolean countsUp(Value test, Inertness inertness) {
        boolean wide = test.operands.length == 1 && test.operands[0].opcode() == LCMP;
        inclusive = test.opcode() == (wide ? IFGT : IF_ICMPGT);
        if (!inclusive && test.opcode() != (wide ? IFGE : IF_ICMPGE)) {
            return false;
        }
        Value[] compared = wide ? test.operands[0].operands : test.operands;
        Value counter = widened(compared[0]);
        Value step = values.get(values.size() - 2);
        if (counter != values.get(0) || !isStep(step, counter) || !last().followsAtOnce(step)) {
            return false;
        }
        Invariants invariants = new Invariants(inertness, values.subList(0, values.size() - 2));
        if (invariants.isAssigned(counter.slot())) {
            return false;
        }
        invariants.markAssigned(counter.slot());
        sides = invariants.isInvariant(compared[1]) ? compared : Value.NONE;
        return sides.length > 0;
    }

    private static Value widened(Value value) {
        return value.opcode() == I2L ? value.operands[0] : value;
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
        if (test.opcode() != IFEQ || !isIteratorCall(test.operands[0], "hasNext") || loop.first() < 2) {
            return false;
        }
        Variable iterator = test.operands[0].operands[0].variable();
        Value declaration = body.values().get(loop.first() - 1);
        if (iterator == null || declaration.variable() != iterator || declaration.opcode() != ASTORE) {
            return false;
        }
        Value start = declaration.operands[0];
        Value next = body.values().get(test.position + 2);
        entry = start.instruction;
        return iterator.loads.size() == 2
                && iterator.stores.size() == 1
                && isIteratorCall(next, "next")
                && next.operands[0].variable() == iterator
                && start.call != null
                && RuntimeTypes.isSlice(start.call.instruction().owner)
                && start.call.instruction().name.equals("iterator")
                && start.onlyUser() == declaration;
    }

    private static boolean isIteratorCall(Value value, String name) {
        return value.instruction instanceof MethodInsnNode call
                && call.owner.equals("java/util/Iterator")
                && call.name.equals(name);
    }

    /** Whether nothing in the loop can throw, short of running out of memory. */
    boolean isSureToFinish() {
        Value test = values.get(0);
        while (!(test.instruction instanceof JumpInsnNode)) {
            test = body.values().get(test.position + 1);
        }
        // The bound has been evaluated once before the loop, and does not change.
        for (Value value : body.values().subList(test.position + 1, loop.last())) {
            if (mayThrow(value) || value.loopDepth > store.loopDepth) {
                return false;
            }
        }
        return true;
    }

    private boolean mayThrow(Value value) {
        int opcode = value.opcode();
        if (value == store.operands[0].uncast()) {
            Value element = value.operands[value.operands.length - 1];
            return element.isReference() && !(element.instruction instanceof LdcInsnNode) && !isBoxing(element);
        } else if (value.instruction instanceof MethodInsnNode call) {
            boolean unboxes = RuntimeTypes.isBox(call.owner) && call.name.endsWith("Value");
            boolean indexes = RuntimeCall.operationOf(value) == Operation.GET
                    && RuntimeTypes.isUnboxedSlice(value.operands[0].type);
            return !(isBoxing(value)
                    || unboxes && isElementOfRange(value.operands[0].uncast())
                    || isElementOfRange(value)
                    || indexes && isWithinBounds(value));
        } else if (opcode >= IALOAD && opcode <= SALOAD) {
            return !isWithinBounds(value);
        }
        return switch (opcode) {
            case IDIV, LDIV, IREM, LREM -> !Instructions.isPositiveConstant(widened(value.operands[1]).instruction);
            case CHECKCAST -> !isElementOfRange(value.uncast()) && value.uncast() != store.operands[0].uncast();
            default -> opcode > GOTO || opcode >= IASTORE && opcode <= SASTORE;
        };
    }

    private static boolean isBoxing(Value value) {
        return value.instruction instanceof MethodInsnNode call
                && RuntimeTypes.isBox(call.owner)
                && call.name.equals("valueOf")
                && !value.operands[0].isReference();
    }

    private boolean isElementOfRange(Value value) {
        return sides.length == 0 && isIteratorCall(value, "next") && Inertness.stepsOverPlainValues(value);
    }

    /** Whether this is {@code s[i]} in {@code for i := 0; i < len(s); i++}. */
    private boolean isWithinBounds(Value access) {
        if (sides.length == 0 || inclusive || loop.first() == 0) {
            return false;
        }
        int counter = values.get(0).slot();
        Value index = widened(access.operands[1]);
        Value bound = widened(sides[1]);
        Value start = body.values().get(loop.first() - 1);
        return (index.opcode() == ILOAD || index.opcode() == LLOAD)
                && index.slot() == counter
                && (Invariants.isFixedLength(bound) || bound.opcode() == ARRAYLENGTH)
                && bound.operands[0].loadsSameVariableAs(access.operands[0])
                && (start.opcode() == ISTORE || start.opcode() == LSTORE)
                && start.slot() == counter
                && (start.operands[0].opcode() == LCONST_0
                        || Instructions.smallConstant(start.operands[0].instruction) >= 0);
    }

    /** Inserts code that runs on entry, and that finds the loop's first and last count on the stack, as longs. */
    void insertOnEntry(MethodEditor editor, Code code) {
        Code range = new Code();
        if (sides.length == 0) {
            range.op(DUP).add(new MethodInsnNode(INVOKEVIRTUAL, RuntimeTypes.GO_SLICE, "len", "()I"));
            range.op(I2L).op(LCONST_1).op(DUP2_X2).op(POP2);
        }
        for (Value side : sides) {
            Invariants.copy(side, range);
            if (side.type != LONG) {
                range.op(I2L);
            }
        }
        if (sides.length > 0 && !inclusive) {
            range.op(LCONST_1).op(LSUB);
        }
        editor.insertBefore(entry, range.add(code));
    }
}
