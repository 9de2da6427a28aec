package dev.goslice.optimizer;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.*;

import dev.goslice.effects.Operation;
import java.util.ArrayList;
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
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Header reuse for one slot that a loop appends to. A hidden local {@code limit} holds the slice's capacity while the
 * slot has the only reference to its header, and is set to 0 wherever a reference may get out. Nothing is assumed
 * about any callee, so recompiling one cannot make the reuse visible.
 */
final class LocalReuse {
    /** HotSpot does not compile a method of more bytes than this. */
    private static final int JIT_LIMIT = 8000;

    private static final int BYTES_PER_VALUE = 2;
    private static final int BYTES_PER_STORE = 60;

    private final int slot;
    private final List<Value> accesses;
    private final Set<Value> leaks = new HashSet<>();
    private final Set<Value> updates = new HashSet<>();
    private int stores;
    private int limit;

    // Copies of the rest of an owned header, which the JIT can keep in registers.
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
        for (Value value : body.values()) {
            if (value.opcode() == ASTORE && value.loopDepth > 1 && isAppend(value.operands[0])) {
                accessesBySlot.put(slotOf(value), new ArrayList<>());
            }
        }
        if (accessesBySlot.isEmpty()) {
            return List.of();
        }
        for (Value value : body.values()) {
            List<Value> accesses = value.variable() == null ? null : accessesBySlot.get(slotOf(value));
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
                plans.add(plan);
            }
        }
        return plans;
    }

    private static boolean isAppend(Value value) {
        Operation operation = RuntimeCall.operationOf(value);
        return operation == Operation.APPEND || operation == Operation.APPEND_ALL;
    }

    private static int slotOf(Value access) {
        return ((VarInsnNode) access.instruction).var;
    }

    /** Adds the hidden locals and the fast paths. What is inserted before an append from now on is on its slow path. */
    void addFastPaths(MethodEditor editor, HookCalls hooks) {
        limit = editor.newInt();
        length = editor.newInt();
        array = editor.newReference(RuntimeTypes.OBJECT);
        offset = editor.newInt();
        for (Value access : accesses) {
            if (access.opcode() == ALOAD && !leaks.contains(access)) {
                continue;
            }
            Code after = new Code();
            if (access.opcode() == ASTORE && Headers.isFresh(access.operands[0], access)) {
                copyToLocal(after, "cap", limit);
                copyToLocal(after, "len", length);
                after.local(ALOAD, slot)
                        .add(hooks.call("array", HookCalls.SLICE))
                        .local(ASTORE, array);
                after.local(ALOAD, slot)
                        .add(hooks.call("offset", HookCalls.SLICE))
                        .local(ISTORE, offset);
            } else {
                after.op(ICONST_0).local(ISTORE, limit).op(ACONST_NULL).local(ASTORE, array);
            }
            if (updates.contains(access)) {
                addFastPath(editor, hooks, access, after);
            }
            editor.insertAfter(access.instruction, after);
        }
    }

    private void copyToLocal(Code code, String property, int local) {
        code.local(ALOAD, slot)
                .add(new MethodInsnNode(INVOKEVIRTUAL, RuntimeTypes.GO_SLICE, property, "()I"))
                .local(ISTORE, local);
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
    void replaceCalls(MethodEditor editor, HookCalls hooks, @Nullable Report report) {
        for (Value store : accesses) {
            if (!updates.contains(store)) {
                continue;
            }
            Value update = store.operands[0].uncast();
            RuntimeCall call = requireNonNull(update.call);
            MethodInsnNode original = call.instruction();
            MethodInsnNode hook = hooks.counterpart(original.name, call, "I");
            if (hook != null) {
                Code code = new Code().local(ILOAD, limit).add(hook);
                if (!Type.getReturnType(hook.desc).getInternalName().equals(update.type)) {
                    code.castTo((String) update.type);
                }
                editor.replace(original, code);
                if (report != null) {
                    report.add(
                            editor.body,
                            update,
                            original.name + " reuses the header of " + Report.nameOf(store.variable())
                                    + " while nothing else holds it");
                }
            }
        }
    }
}
