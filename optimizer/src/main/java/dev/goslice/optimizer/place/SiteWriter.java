package dev.goslice.optimizer.place;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.ACC_BRIDGE;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.H_INVOKESTATIC;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.LLOAD;
import static org.objectweb.asm.Opcodes.LSTORE;
import static org.objectweb.asm.Opcodes.SWAP;

import dev.goslice.effects.Effect;
import dev.goslice.effects.Operation;
import dev.goslice.optimizer.decode.Instructions;
import dev.goslice.optimizer.decode.Lambdas;
import dev.goslice.optimizer.decode.LibraryAppend;
import dev.goslice.optimizer.decode.RuntimeCall;
import dev.goslice.optimizer.decode.RuntimeTypes;
import dev.goslice.optimizer.decode.Value;
import dev.goslice.optimizer.decode.Variable;
import dev.goslice.optimizer.decode.Versions;
import dev.goslice.optimizer.emit.Code;
import dev.goslice.optimizer.emit.HookCalls;
import dev.goslice.optimizer.emit.MethodEditor;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Writes the code with which a method follows its plan. */
public final class SiteWriter {
    private static final String SLICE = HookCalls.SLICE;
    private static final String TEXT = "Ljava/lang/CharSequence;";

    private final MethodEditor editor;
    private final HookCalls hooks;
    private final MethodPlacement placement;
    private final Layout layout;
    private final boolean mayBeInlined;
    private final @Nullable OutlinedSites outlined;

    /** Whether the method looks for a plan from its caller only once its slice has to grow. */
    private final boolean entersLate;

    /** The sites that need code and do not have it yet. */
    private final Map<AbstractInsnNode, Site> unwritten = new LinkedHashMap<>();

    private final Map<Integer, Integer> localsByWord = new HashMap<>();

    /** @param compact whether to put code in helpers of its own where that keeps the method at its present size */
    public SiteWriter(MethodEditor editor, MethodPlacement placement, boolean compact) {
        this.editor = editor;
        this.placement = placement;
        hooks = editor.hooks;
        layout = placement.layout;
        mayBeInlined = placement.mayBeInlined();
        entersLate = mayBeInlined
                && layout.extended != Extender.NONE
                && layout.body.loops().isEmpty();
        outlined = compact && !mayBeInlined ? new OutlinedSites(editor, placement) : null;
        for (Site site : layout.sites) {
            boolean chosenByCaller = mayBeInlined && site.word() == 0;
            if (site.kind() == Site.Kind.CONVERSION
                    || chosenByCaller
                    || placement.versionsWith(site, 0) != Versions.ALL) {
                unwritten.put(site.value().instruction, site);
            }
        }
    }

    /** Whether an append may use its frame's buffer. */
    public boolean isPlaced(Value append) {
        return unwritten.containsKey(append.instruction);
    }

    /**
     * For another phase that writes an append's code itself: stops this writer from doing so, and returns the append's
     * mode.
     */
    public SiteMode takeOver(Value append) {
        Site site = unwritten.remove(append.instruction);
        if (site == null) {
            return SiteMode.HEAP;
        }
        writeMove(site);
        return modeOf(site);
    }

    public void writeRest() {
        for (Site site : unwritten.values()) {
            switch (site.kind()) {
                case CONVERSION -> writeConversion(site);
                case APPEND, LIBRARY_APPEND -> writeAppend(site);
                case CALL -> writeCall(site);
            }
        }
        for (Value value : layout.body.values()) {
            if (mayBeInlined && (layout.hasAppends || layout.body.isLambda()) && Instructions.returns(value.opcode())) {
                Code leave = new Code().local(LLOAD, localOf(0)).constant(layout.key);
                editor.insertBefore(value.instruction, leave.add(hooks.call("leave", "JI")));
            } else if (value.instruction instanceof InvokeDynamicInsnNode dynamic) {
                redirectReference(dynamic);
            }
        }
        if (editor.report.isWanted() && (layout.body.method().access & ACC_BRIDGE) == 0) {
            new Explanation(placement, editor.report).addAll();
        }
    }

    private SiteMode modeOf(Site site) {
        return outlined != null ? outlined.modeOf(site) : new SiteMode(localOf(site.word()), -1, site.shift());
    }

    private int localOf(int word) {
        Integer local = localsByWord.get(word);
        if (local == null) {
            Code plan = placement.word(word, hooks);
            local = editor.newLong(
                    word == 0 && mayBeInlined && !entersLate
                            ? plan.constant(layout.key).add(hooks.call("enter", "JI"))
                            : plan);
            localsByWord.put(word, local);
        }
        return local;
    }

    private void writeConversion(Site site) {
        MethodInsnNode call = (MethodInsnNode) site.value().instruction;
        MethodInsnNode hook = hooks.call(call.name, TEXT + "JI");
        if (outlined != null) {
            outlined.writeConversion(site, hook);
        } else {
            editor.replace(call, modeOf(site).push(new Code()).add(hook));
        }
    }

    private void writeAppend(Site site) {
        Value append = site.value();
        RuntimeCall call = requireNonNull(append.call);
        boolean remembers = mayBeInlined
                || placement.versionsWith(site, Mode.BUFFER_THEN_MOVED) != 0
                || append.loopDepth > 1 && placement.versionsWith(site, Mode.BUFFER) != 0;
        if (outlined != null) {
            outlineAppend(outlined.new Helper(site, remembers), call);
            writeMove(site);
            return;
        }
        Code code = new Code();
        for (int i = append.operands.length - 1; i > call.appendedTo(); i--) {
            code.store(call.parameterType(i), editor.scratch(i));
        }
        SiteMode mode = modeOf(site);
        if (entersLate && site.word() == 0) {
            count(code.op(DUP), call, editor.scratch(1))
                    .local(LLOAD, mode.local)
                    .constant(layout.key);
            code.add(hooks.call("enterIfFull", SLICE + "IJI")).local(LSTORE, mode.local);
        }
        if (remembers) {
            code.op(DUP);
        }
        place(mode.push(count(code, call, editor.scratch(1))), call);
        if (remembers) {
            mode.pass(count(code.op(SWAP), call, editor.scratch(1)), hooks.call("afterPlacing", SLICE + "IJI"));
        }
        for (int i = call.appendedTo() + 1; i < append.operands.length; i++) {
            code.load(call.parameterType(i), editor.scratch(i));
        }
        editor.insertBefore(append.instruction, code);
        writeMove(site);
    }

    private void outlineAppend(OutlinedSites.Helper helper, RuntimeCall call) {
        int slice = call.appendedTo();
        Code code = helper.before;
        place(helper.mode.push(count(code.local(ALOAD, slice), call, slice + 1)), call);
        helper.mode.pass(count(code.local(ALOAD, slice), call, slice + 1), hooks.call("afterPlacing", SLICE + "IJI"));
        code.local(ASTORE, slice);
        helper.write();
    }

    /** Pushes the number of values that an append adds, given the local that holds the operand after the slice. */
    private Code count(Code code, RuntimeCall call, int first) {
        LibraryAppend library = LibraryAppend.of(call);
        if (library == null || library.countHook() == null) {
            return code.constant(library == null ? call.operands().size() - 1 : library.count());
        }
        code.load(call.parameterType(1), first);
        return (call.parameterType(1).getSize() == 1 ? code.op(I2L) : code).add(hooks.call(library.countHook(), "J"));
    }

    private void place(Code code, RuntimeCall call) {
        String type = call.parameterType(call.appendedTo()).getInternalName();
        String declared = RuntimeTypes.isUnboxedSlice(type) ? "L" + type + ";" : SLICE;
        code.callGiving(hooks.call("place", declared + "IJI"), type);
    }

    /**
     * Writes Go 1.26's move to the heap. Only the variable refers to the header, so its capacity can be cut in place.
     */
    private void writeMove(Site site) {
        FramePlan newest = placement.frames[Versions.LAST];
        if (newest == null || placement.versionsWith(site, Mode.BUFFER_THEN_MOVED) == 0) {
            return;
        }
        MovedSlice moved = requireNonNull(newest.movedSliceOf(site));
        Variable variable = moved.variable;
        SiteMode mode = modeOf(site);
        editor.insertBefore(
                requireNonNull(moved.exit()).instruction,
                mode.push(new Code().local(ALOAD, variable.slot)).add(hooks.call("moveToHeap", SLICE + "JI")));
        for (Value store : variable.stores) {
            if (RuntimeCall.operationOf(store.operands[0]) == Operation.NIL) {
                editor.insertAfter(store.instruction, mode.pass(new Code(), hooks.call("afterReset", "JI")));
            }
        }
        if (variable.isParameter && mayBeInlined) {
            editor.insertOnEntry(mode.pass(new Code(), hooks.call("afterReset", "JI")));
        }
    }

    private void writeCall(Site site) {
        Layout callee = requireNonNull(site.callee());
        Value user = site.isPassedLambda() ? requireNonNull(site.value().onlyUser()) : site.value();
        MethodInsnNode call = (MethodInsnNode) user.instruction;
        if (outlined != null && !site.isPassedLambda() && call.getOpcode() != INVOKESPECIAL) {
            OutlinedSites.Helper helper = outlined.new Helper(site, callee.hasAppends && user.loopDepth > 1);
            helper.mode.push(helper.before.constant(callee.key)).add(hooks.call("offer", "IJI"));
            helper.mode.pass(helper.after.constant(callee.key), hooks.call("afterCall", "IJI"));
            helper.write();
            return;
        }
        SiteMode mode = modeOf(site);
        Value extended = callee.extended == Extender.NONE || outlined != null || call.getOpcode() == INVOKEINTERFACE
                ? null
                : current(user).operands[callee.extended];
        if (extended == null || extended.instruction instanceof LabelNode || !RuntimeTypes.isSlice(extended.type)) {
            editor.insertBefore(call, mode.push(new Code().constant(callee.key)).add(hooks.call("offer", "IJI")));
            editor.insertAfter(call, mode.pass(new Code().constant(callee.key), hooks.call("afterCall", "IJI")));
            return;
        }
        // With a key of 0 the hooks do nothing.
        int key = editor.newInt();
        Code test = new Code().op(DUP).constant(callee.key).add(hooks.call("keyIfSmall", SLICE + "I"));
        editor.insertAfter(extended.instruction, test.local(ISTORE, key));
        editor.insertBefore(call, mode.push(new Code().local(ILOAD, key)).add(hooks.call("offer", "IJI")));
        editor.insertAfter(call, mode.pass(new Code().local(ILOAD, key), hooks.call("afterCall", "IJI")));
    }

    /** A call as it is now: a phase before this one may have changed where its operands come from. */
    private Value current(Value call) {
        for (Value value : editor.body == layout.body ? List.<Value>of() : editor.body.values()) {
            if (value.instruction == call.instruction) {
                return value;
            }
        }
        return call;
    }

    /** Makes a reference such as {@code Go::fromString} convert onto the heap, as a Go function would. */
    private void redirectReference(InvokeDynamicInsnNode dynamic) {
        Handle target = Lambdas.implementation(dynamic);
        // A serializable reference is looked up again by the name of its target.
        if (target == null
                || !dynamic.bsm.getName().equals("metafactory")
                || !target.getOwner().equals(RuntimeTypes.GO)) {
            return;
        }
        Effect effect = RuntimeCall.effect(target.getOwner(), target.getName(), target.getDesc());
        if (effect != null && effect.operation() == Operation.CONVERT) {
            Object[] arguments = dynamic.bsmArgs.clone();
            arguments[1] = new Handle(H_INVOKESTATIC, RuntimeTypes.HOOKS, target.getName(), target.getDesc(), false);
            editor.replace(
                    dynamic,
                    new Code().add(new InvokeDynamicInsnNode(dynamic.name, dynamic.desc, dynamic.bsm, arguments)));
        }
    }
}
