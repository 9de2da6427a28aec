package dev.goslice.optimizer;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.*;
import static org.objectweb.asm.Opcodes.ACC_FINAL;

import dev.goslice.effects.Operation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Header reuse for one private field whose header is never handed out. The field is only ever given a header of its
 * own, and only the length changes in place, so a thread that races with an append still sees a whole slice.
 */
final class FieldReuse {
    /** An instruction that reads or writes the field. */
    record Access(Body body, Value value) {}

    private final String name;
    private final List<Access> appends = new ArrayList<>();
    private final List<Access> cuts = new ArrayList<>();
    private final List<Access> needSnapshots = new ArrayList<>();
    private @Nullable String obstacle;

    FieldReuse(ClassNode owner, String name, List<Access> accesses, HookCalls hooks) {
        this.name = name;
        for (Access access : accesses) {
            Value value = access.value();
            boolean isStore = isStore(value);
            boolean needsSnapshot = isStore ? !Headers.isFresh(stored(value), value) : !isBrief(access.body(), value);
            boolean atHome = access.body().owner().name.equals(owner.name);
            if (needsSnapshot && !(isStore || isOnlyLookedAt(value))) {
                forbid("its header is handed out" + (value.line == 0 ? "" : " on line " + value.line));
            } else if (needsSnapshot && !atHome) {
                forbid("another class shares its header" + (value.line == 0 ? "" : " on line " + value.line));
            } else if (needsSnapshot) {
                needSnapshots.add(access);
            } else if (isStore && atHome && isSelfUpdate(access.body(), value)) {
                addUpdate(access, owner, hooks);
            }
        }
    }

    private void addUpdate(Access access, ClassNode owner, HookCalls hooks) {
        Value store = access.value();
        RuntimeCall call = requireNonNull(stored(store).uncast().call);
        // A subclass could clone its objects.
        boolean neverCloned = store.opcode() == PUTSTATIC || (owner.access & ACC_FINAL) != 0;
        if (call.appendsValues() && store.localTypes != null && hooks.counterpart("put", call, "I") != null) {
            appends.add(access);
        } else if (call.operation() == Operation.TO && neverCloned && hooks.counterpart("to", call, "I") != null) {
            cuts.add(access);
        }
    }

    void forbid(String reason) {
        if (obstacle == null) {
            obstacle = reason;
        }
    }

    private static boolean isStore(Value access) {
        return access.opcode() == PUTFIELD || access.opcode() == PUTSTATIC;
    }

    private static Value stored(Value store) {
        return store.operands[store.operands.length - 1];
    }

    /** Whether a header that was read is used up before any code that could append to the field can run. */
    private static boolean isBrief(Body body, Value read) {
        Value borrower = Headers.borrower(read);
        if (borrower == null || !requireNonNull(borrower.call).isElementary()) {
            return false;
        }
        for (Value between : body.values().subList(read.position + 1, borrower.position)) {
            if (mayAppend(body, between)) {
                return false;
            }
        }
        return true;
    }

    private static boolean mayAppend(Body body, Value value) {
        if (value.instruction instanceof FieldInsnNode field) {
            boolean isStatic = value.opcode() == GETSTATIC || value.opcode() == PUTSTATIC;
            boolean mayInitializeClass = isStatic && !field.owner.equals(body.owner().name);
            return mayInitializeClass || isStore(value) && RuntimeTypes.isSlice(stored(value).type);
        }
        return value.mayRunUsersCode();
    }

    /** Whether a copy of the header would do as well, because the runtime cannot give the header itself back. */
    private static boolean isOnlyLookedAt(Value read) {
        Value user = read.onlyUser();
        if (user == null || user.call == null || !Headers.isPassedAsSlice(read, user.call)) {
            return false;
        }
        return Headers.borrower(read) != null
                || switch (user.call.operation()) {
                    case ELEMENTS, EACH, REFS, CLONE, FRESH, APPEND_SOME, VIEW, VIEWS -> true;
                    default -> false;
                };
    }

    /** Whether a store of a fresh header has the form {@code f = g(f, …)}. */
    private static boolean isSelfUpdate(Body body, Value store) {
        Value update = stored(store).uncast();
        if (update.operands.length == 0) {
            return false;
        }
        Value read = update.operands[0].uncast();
        FieldInsnNode field = (FieldInsnNode) store.instruction;
        return read.instruction instanceof FieldInsnNode source
                && source.owner.equals(field.owner)
                && source.name.equals(field.name)
                && store.followsAtOnce(update)
                && isBrief(body, read)
                && (store.opcode() == PUTSTATIC || isSameObject(store.operands[0], read.operands[0]));
    }

    /** Two loads of one variable with nothing between them. */
    private static boolean isSameObject(Value first, Value second) {
        return first.loadsSameVariableAs(second) && second.position == first.position + 1;
    }

    void rewrite(Map<Body, MethodEditor> editors, HookCalls hooks, @Nullable Report report) {
        for (Access append : appends) {
            if (obstacle == null) {
                addFastPath(MethodEditor.of(editors, append.body()), append.value(), hooks);
            }
            if (report != null) {
                report.add(
                        append.body(),
                        stored(append.value()).uncast(),
                        obstacle == null
                                ? "append reuses the header of field '" + name + "'"
                                : "append makes a new header for field '" + name + "': " + obstacle);
            }
        }
        if (obstacle != null || appends.isEmpty()) {
            return;
        }
        for (Access cut : cuts) {
            Value update = stored(cut.value()).uncast();
            MethodInsnNode hook = requireNonNull(hooks.counterpart("to", requireNonNull(update.call), "I"));
            MethodEditor.of(editors, cut.body())
                    .replace(
                            update.instruction,
                            new Code().constant(HookCalls.OWNED).add(hook).castTo((String) update.type));
        }
        for (Access access : needSnapshots) {
            FieldInsnNode field = (FieldInsnNode) access.value().instruction;
            Code snapshot = new Code()
                    .add(hooks.call("snapshot", HookCalls.SLICE))
                    .castTo(Type.getType(field.desc).getInternalName());
            if (field.getOpcode() == GETFIELD || field.getOpcode() == GETSTATIC) {
                MethodEditor.of(editors, access.body()).insertAfter(field, snapshot);
            } else {
                MethodEditor.of(editors, access.body()).insertBefore(field, snapshot);
            }
        }
    }

    private static void addFastPath(MethodEditor editor, Value store, HookCalls hooks) {
        Value append = stored(store).uncast();
        RuntimeCall call = requireNonNull(append.call);
        Object[] locals = requireNonNull(store.localTypes);
        Type element = call.parameterType(1);
        int value = editor.scratch(0);
        int index = editor.scratch(1);
        List<Type> stack = new ArrayList<>(List.of(call.parameterType(0), element));
        Code code = new Code().store(element, value);
        if (store.opcode() == PUTFIELD) {
            Type holder = Type.getObjectType(editor.body.owner().name);
            stack.add(0, holder);
            code.op(DUP2)
                    .add(new LdcInsnNode(holder))
                    .add(hooks.call("room", HookCalls.OBJECT + HookCalls.SLICE + "Ljava/lang/Class;"));
        } else {
            code.op(DUP).add(hooks.call("room", HookCalls.SLICE));
        }
        LabelNode slow = new LabelNode();
        LabelNode done = new LabelNode();
        code.local(ISTORE, index)
                .load(element, value)
                .local(ILOAD, index)
                .add(new JumpInsnNode(IFLT, slow))
                .local(ILOAD, index)
                .add(requireNonNull(hooks.counterpart("put", call, "I")));
        if (store.opcode() == PUTFIELD) {
            code.op(POP);
        }
        code.add(new JumpInsnNode(GOTO, done)).add(slow).add(MethodEditor.frame(locals, stack));
        editor.insertBefore(append.instruction, code);
        Code after = new Code();
        MethodEditor.endWithTarget(after, store.instruction, done, locals);
        editor.insertAfter(store.instruction, after);
    }
}
