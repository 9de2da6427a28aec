package dev.goslice.optimizer;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.*;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodNode;

/** Adds code and locals to a method while keeping its stack map frames and debug tables right. */
final class MethodEditor {
    /** No inserted code puts more than this on top of what the stack held. */
    private static final int EXTRA_STACK = 7;

    final Body body;

    private final MethodNode method;
    private final int originalLocals;
    private final AbstractInsnNode first;

    /** The frame types of the added slots. */
    private final List<Object> added = new ArrayList<>();

    private final Map<Integer, Integer> scratchSlots = new HashMap<>();
    private final Code prologue = new Code();
    private boolean edited;

    private MethodEditor(Body body) {
        this.body = body;
        method = body.method();
        originalLocals = method.maxLocals;
        first = method.instructions.getFirst();
    }

    /** The one editor of a method, made when first asked for. */
    static MethodEditor of(Map<Body, MethodEditor> editors, Body body) {
        MethodEditor editor = editors.get(body);
        if (editor == null) {
            editor = new MethodEditor(body);
            editors.put(body, editor);
        }
        return editor;
    }

    /** A new {@code int} local that is 0 on entry. */
    int newInt() {
        prologue.op(ICONST_0).local(ISTORE, originalLocals + added.size());
        return addSlot(INTEGER);
    }

    /** A new local of a class that is null on entry. */
    int newReference(String type) {
        prologue.op(ACONST_NULL).local(ASTORE, originalLocals + added.size());
        return addSlot(type);
    }

    /** The nth of the slots that hold a value of any type for a moment, and never across a frame. */
    int scratch(int n) {
        Integer slot = scratchSlots.get(n);
        if (slot == null) {
            slot = addSlot(TOP);
            addSlot(TOP);
            scratchSlots.put(n, slot);
        }
        return slot;
    }

    private int addSlot(Object type) {
        added.add(type);
        return originalLocals + added.size() - 1;
    }

    void insertBefore(AbstractInsnNode node, Code code) {
        method.instructions.insertBefore(node, code.instructions);
        edited = true;
    }

    void insertAfter(AbstractInsnNode node, Code code) {
        method.instructions.insert(node, code.instructions);
        edited = true;
    }

    void replace(AbstractInsnNode node, Code code) {
        insertBefore(node, code);
        method.instructions.remove(node);
    }

    /** Runs code on an append's slice just before the call, with the values set aside meanwhile. */
    void applyToSlice(Value append, Code code) {
        RuntimeCall call = requireNonNull(append.call);
        Code around = new Code();
        for (int i = append.operands.length - 1; i > 0; i--) {
            around.store(call.parameterType(i), scratch(i));
        }
        around.instructions.add(code.instructions);
        around.castTo(call.parameterType(0).getInternalName());
        for (int i = 1; i < append.operands.length; i++) {
            around.load(call.parameterType(i), scratch(i));
        }
        insertBefore(append.instruction, around);
    }

    /** Marks a method that was changed without inserting anything. */
    void touch() {
        edited = true;
    }

    /** The frame for a new jump target, given the type in each of the original slots. */
    static FrameNode frame(Object[] slotTypes, List<Type> stackTypes) {
        List<Object> locals = new ArrayList<>();
        for (int slot = 0; slot < slotTypes.length; slot += Instructions.isWide(slotTypes[slot]) ? 2 : 1) {
            locals.add(slotTypes[slot]);
        }
        Object[] stack = new Object[stackTypes.size()];
        for (int i = 0; i < stack.length; i++) {
            stack[i] = Instructions.frameType(stackTypes.get(i));
        }
        return new FrameNode(F_NEW, locals.size(), locals.toArray(), stack.length, stack);
    }

    /** Ends {@code code}, which will follow {@code node}, with a jump target whose stack is empty. */
    static void endWithTarget(Code code, AbstractInsnNode node, LabelNode target, Object[] slotTypes) {
        code.add(target);
        if (!isFramed(node.getNext())) {
            code.add(frame(slotTypes, List.of()));
        }
    }

    /** Whether there is a frame before the next instruction from here on. */
    private static boolean isFramed(@Nullable AbstractInsnNode start) {
        for (AbstractInsnNode node = start; node != null && node.getOpcode() < 0; node = node.getNext()) {
            if (node instanceof FrameNode) {
                return true;
            }
        }
        return false;
    }

    /** Completes the method, and tells whether it has changed. */
    boolean finish() {
        if (!edited) {
            return false;
        }
        method.maxStack += EXTRA_STACK;
        method.maxLocals += added.size();
        if (prologue.instructions.size() > 0) {
            while (added.get(added.size() - 1).equals(TOP)) {
                added.remove(added.size() - 1);
            }
            for (AbstractInsnNode node = method.instructions.getFirst(); node != null; node = node.getNext()) {
                if (node instanceof FrameNode frame) {
                    addLocalsTo(frame);
                }
            }
            insertPrologue();
        }
        Frames.compress(method.instructions);
        return true;
    }

    private void addLocalsTo(FrameNode frame) {
        List<Object> locals = new ArrayList<>(frame.local);
        int slots = 0;
        for (Object type : locals) {
            slots += Instructions.isWide(type) ? 2 : 1;
        }
        for (; slots < originalLocals; slots++) {
            locals.add(TOP);
        }
        locals.addAll(added);
        frame.local = locals;
    }

    /** The prologue gets the first line and sees the parameters, so a debugger still stops at the very start. */
    private void insertPrologue() {
        LabelNode start = new LabelNode();
        if (first.getNext() instanceof LineNumberNode number) {
            prologue.instructions.insert(new LineNumberNode(number.line, start));
            if (!isFramed(first)) {
                method.instructions.remove(number);
            }
        }
        for (LocalVariableNode local : method.localVariables) {
            if (local.start == first) {
                local.start = start;
            }
        }
        prologue.instructions.insert(start);
        method.instructions.insert(prologue.instructions);
    }
}
