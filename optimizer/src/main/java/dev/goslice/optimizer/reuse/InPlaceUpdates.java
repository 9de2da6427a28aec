package dev.goslice.optimizer.reuse;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.DUP2;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.LLOAD;
import static org.objectweb.asm.Opcodes.LSTORE;

import dev.goslice.optimizer.decode.RuntimeCall;
import dev.goslice.optimizer.decode.Value;
import dev.goslice.optimizer.decode.Variable;
import dev.goslice.optimizer.emit.Code;
import dev.goslice.optimizer.emit.HookCalls;
import dev.goslice.optimizer.emit.MethodEditor;
import dev.goslice.optimizer.place.SiteMode;
import dev.goslice.optimizer.place.SiteWriter;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Turns {@code s = append(s, …)} and {@code s = s[i:j]} into changes to a {@link PrivateHeader}. */
final class InPlaceUpdates {
    private final MethodEditor editor;
    private final HookCalls hooks;
    private final SiteWriter sites;
    private final int slot;
    private final String slice;
    private @Nullable MethodInsnNode profile;

    InPlaceUpdates(MethodEditor editor, SiteWriter sites, Variable variable, String kind) {
        this.editor = editor;
        this.sites = sites;
        hooks = editor.hooks;
        slot = variable.slot;
        slice = "L" + kind + ";";
    }

    /**
     * Tells whether the update now leaves the variable's own header on the stack.
     *
     * @param mayFail whether the slice may be left with more room if the append then refuses its value
     */
    boolean rewrite(Value store, @Nullable CountedLoop loop, boolean mayFail) {
        Value update = store.operands[0].uncast();
        RuntimeCall call = requireNonNull(update.call);
        if (!call.isBuiltIn()) {
            return false;
        }
        MethodInsnNode put = call.appendsValues() ? hooks.counterpart("put", call) : null;
        if (put != null && (mayFail || !update.operands[1].isReference())) {
            makeRoom(update, call.operands().size() - 1, loop);
            editor.replace(update.instruction, new Code().callGiving(put, update.type));
            return true;
        }
        MethodInsnNode hook = sites.isPlaced(update) ? null : hooks.counterpart(call.instruction().name, call);
        if (hook != null) {
            editor.replace(update.instruction, new Code().callGiving(hook, update.type));
        }
        return hook != null;
    }

    private void makeRoom(Value append, int count, @Nullable CountedLoop loop) {
        SiteMode mode = sites.takeOver(append);
        Code code = new Code().local(ALOAD, slot).constant(count);
        code.op(DUP2).add(hooks.call("isFull", HookCalls.SLICE + "I")).add(profile());
        if (loop == null) {
            code.constant(0L);
        } else {
            code.local(LLOAD, planAhead(loop, mode));
        }
        mode.pass(code, hooks.call("makeRoom", slice + "IZJJI"));
        editor.insertBefore(append.instruction, code);
    }

    /** Gives the local that holds what the runtime is to know of the loop. */
    private int planAhead(CountedLoop loop, SiteMode mode) {
        int goal = editor.newLong(new Code().constant(0L));
        boolean sure = loop.isSureToFinish();
        Code code = new Code().local(ALOAD, slot).constant(sure);
        code.add(hooks.call("goal", "JJ" + HookCalls.SLICE + "Z")).local(LSTORE, goal);
        if (sure) {
            // Growing an empty slice before the loop leaves the JIT a loop with no call in it.
            code.local(ALOAD, slot).constant(1).local(ALOAD, slot).local(LLOAD, goal);
            code.add(hooks.call("startsEmpty", HookCalls.SLICE + "J")).local(LLOAD, goal);
            mode.pass(code, hooks.call("makeRoom", slice + "IZJJI"));
        }
        loop.insertOnEntry(editor, code);
        return goal;
    }

    /**
     * A call that gives back the boolean it is given. The JIT profiles each method once for all callers, so this is how
     * it learns that this variable never has to grow, and leaves growth out of its loop.
     */
    private AbstractInsnNode profile() {
        if (profile == null) {
            LabelNode no = new LabelNode();
            Code code = new Code().local(ILOAD, 0).jump(IFEQ, no).constant(true).op(IRETURN);
            profile = editor.helper("(Z)Z", code.target(no).constant(false).op(IRETURN));
        }
        return profile.clone(Map.of());
    }
}
