package dev.goslice.optimizer;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.*;

import dev.goslice.effects.Operation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Header reuse for one slot that a loop appends to or reslices. A hidden local {@code limit} holds the slice's
 * capacity while the slot has the only reference to its header, and is set to 0 wherever a reference may get out.
 * Nothing is assumed about any callee, so recompiling one cannot make the reuse visible.
 */
final class LocalReuse {
    /** HotSpot does not compile a method of more bytes than this. */
    private static final int JIT_LIMIT = 8000;

    private static final int BYTES_PER_VALUE = 2;
    private static final int BYTES_PER_STORE = 100;

    private final int slot;
    private final List<Value> accesses;
    private final Set<Value> leaks = new HashSet<>();
    private final Set<Value> updates = new HashSet<>();
    private final Map<Value, CountedLoop> countedLoops = new HashMap<>();
    private boolean appendsSingly;
    private int stores;
    private int limit;

    // Copies of the rest of an owned header, for the fast path of a single append.
    private int length;
    private int array;
    private int offset;

    private LocalReuse(int slot, List<Value> accesses) {
        this.slot = slot;
        this.accesses = accesses;
        int nextStore = Integer.MAX_VALUE;
        for (int i = accesses.size() - 1; i >= 0; i--) {
            Value access = accesses.get(i);
            if (access.opcode() == ASTORE) {
                nextStore = access.position;
                stores++;
                continue;
            }
            // A header that waits on the stack while the slot is assigned is as good as shared.
            Value borrower = Headers.borrower(access);
            if (borrower == null || borrower.position > nextStore) {
                leaks.add(access);
                continue;
            }
            Value store = borrower.onlyUser();
            if (store != null
                    && store.position == nextStore
                    && borrower.operands[0].uncast() == access
                    && Headers.isFresh(store.operands[0], store)
                    && store.followsAtOnce(borrower)) {
                updates.add(store);
            }
        }
    }

    /** The slots of a method that are worth it. Call before the method is edited. */
    static List<LocalReuse> plan(Body body) {
        Map<Integer, List<Value>> accessesBySlot = new TreeMap<>();
        for (Variable variable : body.variables()) {
            for (Value store : variable.stores) {
                if (store.loopDepth > 1 && isUpdate(store.operands[0])) {
                    accessesBySlot.put(variable.slot, new ArrayList<>());
                }
            }
        }
        if (accessesBySlot.isEmpty()) {
            return List.of();
        }
        for (Value value : body.values()) {
            List<Value> accesses = value.variable() == null ? null : accessesBySlot.get(value.slot());
            if (accesses != null) {
                accesses.add(value);
            }
        }
        List<LocalReuse> plans = new ArrayList<>();
        int size = body.values().size() * BYTES_PER_VALUE;
        for (Map.Entry<Integer, List<Value>> entry : accessesBySlot.entrySet()) {
            LocalReuse plan = new LocalReuse(entry.getKey(), entry.getValue());
            if (!plan.updates.isEmpty() && size + plan.stores * BYTES_PER_STORE < JIT_LIMIT) {
                size += plan.stores * BYTES_PER_STORE;
                plan.findSingleAppends(body);
                plans.add(plan);
            }
        }
        return plans;
    }

    private void findSingleAppends(Body body) {
        for (Value store : updates) {
            Value append = store.operands[0].uncast();
            RuntimeCall call = requireNonNull(append.call);
            boolean single = call.appendsValues() && call.operands().size() == 2;
            appendsSingly |= single;
            CountedLoop loop = single ? CountedLoop.around(body, store) : null;
            if (loop != null) {
                countedLoops.put(append, loop);
            }
        }
    }

    private static boolean isUpdate(Value value) {
        Operation operation = RuntimeCall.operationOf(value);
        return operation != null
                && switch (operation) {
                    case APPEND, APPEND_ALL, SLICE, FROM, TO ->
                        value.uncast().operands[0].uncast().opcode() == ALOAD;
                    default -> false;
                };
    }

    /** Adds the hidden locals and the fast paths. What is inserted before an append from now on is on its slow path. */
    void addFastPaths(MethodEditor editor, HookCalls hooks) {
        limit = editor.newInt();
        if (appendsSingly) {
            length = editor.newInt();
            array = editor.newReference(RuntimeTypes.OBJECT);
            offset = editor.newInt();
        }
        for (Value access : accesses) {
            if (access.opcode() == ALOAD && !leaks.contains(access)) {
                continue;
            }
            Code after = new Code();
            if (access.opcode() == ASTORE && Headers.isFresh(access.operands[0], access)) {
                takeOwnership(after, hooks);
            } else {
                after.op(ICONST_0).local(ISTORE, limit);
                if (appendsSingly) {
                    after.op(ACONST_NULL).local(ASTORE, array);
                }
            }
            if (appendsSingly && updates.contains(access)) {
                addFastPath(editor, hooks, access, after);
            }
            editor.insertAfter(access.instruction, after);
        }
    }

    private void takeOwnership(Code code, HookCalls hooks) {
        copyToLocal(code, new MethodInsnNode(INVOKEVIRTUAL, RuntimeTypes.GO_SLICE, "cap", "()I"), ISTORE, limit);
        if (appendsSingly) {
            copyToLocal(code, new MethodInsnNode(INVOKEVIRTUAL, RuntimeTypes.GO_SLICE, "len", "()I"), ISTORE, length);
            copyToLocal(code, hooks.call("array", HookCalls.SLICE), ASTORE, array);
            copyToLocal(code, hooks.call("offset", HookCalls.SLICE), ISTORE, offset);
        }
    }

    private void copyToLocal(Code code, MethodInsnNode getter, int opcode, int local) {
        code.local(ALOAD, slot).add(getter).local(opcode, local);
    }

    /** The test stands in the user's method, so that the JIT profiles each loop on its own. */
    private void addFastPath(MethodEditor editor, HookCalls hooks, Value store, Code afterStore) {
        Value append = store.operands[0].uncast();
        RuntimeCall call = requireNonNull(append.call);
        MethodInsnNode put = call.appendsValues() ? hooks.counterpart("put", call, "I" + HookCalls.OBJECT + "I") : null;
        Object[] locals = store.localTypes;
        Object stored = store.operands[0].type;
        if (put == null || locals == null || !(stored.equals(locals[slot]) || isGeneralization(stored, locals[slot]))) {
            return;
        }
        LabelNode slow = new LabelNode();
        LabelNode done = new LabelNode();
        List<Type> stack = List.of(call.parameterType(0), call.parameterType(1));
        editor.insertBefore(
                append.instruction,
                new Code()
                        .local(ILOAD, length)
                        .local(ILOAD, limit)
                        .add(new JumpInsnNode(IF_ICMPGE, slow))
                        .local(ILOAD, length)
                        .local(ALOAD, array)
                        .local(ILOAD, offset)
                        .add(put)
                        .add(new IincInsnNode(length, 1))
                        .add(new JumpInsnNode(GOTO, done))
                        .add(slow)
                        .add(MethodEditor.frame(locals, stack)));
        Object[] localsAfter = locals.clone();
        localsAfter[slot] = stored;
        MethodEditor.endWithTarget(afterStore, store.instruction, done, localsAfter);
    }

    private static boolean isGeneralization(Object general, Object type) {
        return general.equals(RuntimeTypes.GO_SLICE) && RuntimeTypes.isSlice(type);
    }

    /** Replaces each {@code s = f(s, …)} with the hook that works on the header itself when it is owned. */
    void replaceCalls(MethodEditor editor, HookCalls hooks, Map<Value, FrameBuffer> buffers, @Nullable Report report) {
        for (Value store : accesses) {
            if (!updates.contains(store)) {
                continue;
            }
            Value update = store.operands[0].uncast();
            RuntimeCall call = requireNonNull(update.call);
            MethodInsnNode original = call.instruction();
            MethodInsnNode hook = hooks.counterpart(original.name, call, "I");
            if (hook != null) {
                CountedLoop loop = countedLoops.get(update);
                Code code = new Code();
                if (loop == null) {
                    code.local(ILOAD, limit).add(hook);
                } else {
                    reserveAhead(editor, hooks, store, loop, buffers.get(update));
                    code.constant(HookCalls.OWNED).add(hook);
                }
                if (!Type.getReturnType(hook.desc).getInternalName().equals(update.type)) {
                    code.castTo((String) update.type);
                }
                editor.replace(original, code);
                if (report != null) {
                    report.add(
                            editor.body,
                            update,
                            original.name + " reuses the header of " + Report.nameOf(store.variable())
                                    + " while nothing else holds it"
                                    + (loop == null
                                            ? ""
                                            : "; its loop is counted, so it skips arrays it would outgrow"));
                }
            }
        }
    }

    /** Grows an empty slice before the loop, which leaves the JIT a loop with no call in it, and a full one within. */
    private void reserveAhead(
            MethodEditor editor, HookCalls hooks, Value store, CountedLoop loop, @Nullable FrameBuffer buffer) {
        int finalLength = loop.addFinalLength(editor, hooks);
        int goal = editor.scratch(0);
        LabelNode skip = new LabelNode();
        Code start = new Code()
                .local(ALOAD, slot)
                .local(ILOAD, finalLength)
                .constant(loop.isSureToFinish())
                .add(hooks.call("firstGoal", HookCalls.SLICE + "IZ"))
                .op(DUP)
                .local(ISTORE, goal)
                .add(new JumpInsnNode(IFEQ, skip))
                .local(ALOAD, slot);
        if (buffer != null) {
            buffer.addTo(start, 1, goal, hooks);
        }
        start.local(ILOAD, goal)
                .add(hooks.call("start", HookCalls.SLICE + "I"))
                .castTo((String) store.operands[0].type)
                .local(ASTORE, slot);
        takeOwnership(start, hooks);
        loop.insertBeforeHead(editor, start.add(skip));

        Code reserve = new Code().local(ILOAD, finalLength).local(ILOAD, limit);
        editor.applyToSlice(store.operands[0].uncast(), reserve.add(hooks.call("reserve", HookCalls.SLICE + "II")));
    }
}
