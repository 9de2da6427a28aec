package dev.goslice.optimizer.emit;

import static org.objectweb.asm.Opcodes.ACC_INTERFACE;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.INTEGER;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.LONG;
import static org.objectweb.asm.Opcodes.LSTORE;
import static org.objectweb.asm.Opcodes.TOP;

import dev.goslice.optimizer.decode.Body;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/**
 * A draft of changes to a method. The method is untouched until {@link #commit}, so a draft that turns out too large
 * can be dropped for a smaller one.
 *
 * <p>Inserted code has no branches, since a coverage tool would count them as the user's. What must branch goes in a
 * {@linkplain #helper synthetic method}, which such tools pass over.
 */
public final class MethodEditor {
    private static final class Edit {
        final Code before = new Code();
        final Code after = new Code();
        boolean removed;
    }

    public final Body body;
    public final HookCalls hooks;

    /** What {@code explain} is to say, if this draft is the one that is kept. */
    public final Report report;

    private final ClassEditor owner;
    private final MethodNode method;
    private final Map<AbstractInsnNode, Edit> edits = new LinkedHashMap<>();
    private final List<MethodNode> helpers = new ArrayList<>();
    private final List<TryCatchBlockNode> tryBlocks = new ArrayList<>();
    private final Code prologue = new Code();

    /** The frame types of the added slots, with {@code TOP} in the second slot of a long. */
    private final List<Object> added = new ArrayList<>();

    private final Map<Integer, Integer> scratchSlots = new HashMap<>();

    public MethodEditor(ClassEditor owner, Body body, HookCalls hooks, Report report) {
        this.owner = owner;
        this.body = body;
        this.hooks = hooks;
        this.report = report;
        method = body.method();
    }

    /** A new {@code int} local that is 0 on entry. */
    public int newInt() {
        return newLocal(INTEGER, new Code().op(ICONST_0), ISTORE);
    }

    /** A new {@code long} local, given the code that computes it on entry. */
    public int newLong(Code value) {
        int slot = newLocal(LONG, value, LSTORE);
        addSlot(TOP);
        return slot;
    }

    /** A new reference local, which is null on entry. */
    public int newReference(String type) {
        return newReference(type, new Code().op(ACONST_NULL));
    }

    public int newReference(String type, Code value) {
        return newLocal(type, value, ASTORE);
    }

    private int newLocal(Object type, Code value, int store) {
        int slot = addSlot(type);
        prologue.add(value).local(store, slot);
        return slot;
    }

    /** The nth scratch local. It can hold a value of any type, but not across a stack map frame. */
    public int scratch(int n) {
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
        return method.maxLocals + added.size() - 1;
    }

    // Pieces of code for one place run in the order in which they were given.

    public void insertOnEntry(Code code) {
        prologue.add(code);
    }

    public void insertBefore(AbstractInsnNode node, Code code) {
        editOf(node).before.add(code);
    }

    public void insertAfter(AbstractInsnNode node, Code code) {
        editOf(node).after.add(code);
    }

    public void replace(AbstractInsnNode node, Code code) {
        insertBefore(node, code);
        editOf(node).removed = true;
    }

    public boolean isEdited(AbstractInsnNode node) {
        return edits.containsKey(node);
    }

    public boolean isRemoved(AbstractInsnNode node) {
        return isEdited(node) && editOf(node).removed;
    }

    private Edit editOf(AbstractInsnNode node) {
        Edit edit = edits.get(node);
        if (edit == null) {
            edit = new Edit();
            edits.put(node, edit);
        }
        return edit;
    }

    /** The block's labels must be in inserted code. It catches before any block of the user's. */
    public void addTryBlock(TryCatchBlockNode block) {
        tryBlocks.add(block);
    }

    /** Adds a private synthetic method to the class, and gives a call to it. */
    public MethodInsnNode helper(String descriptor, Code code) {
        MethodNode helper =
                new MethodNode(ACC_PRIVATE | ACC_STATIC | ACC_SYNTHETIC, owner.newHelperName(), descriptor, null, null);
        helper.instructions = code.instructions;
        helpers.add(helper);
        ClassNode type = body.owner();
        return new MethodInsnNode(INVOKESTATIC, type.name, helper.name, descriptor, (type.access & ACC_INTERFACE) != 0);
    }

    public boolean isEmpty() {
        return edits.isEmpty() && prologue.instructions.size() == 0;
    }

    /** The most bytes that the method would have with these changes. */
    public int size() {
        int bytes = Code.sizeOf(method.instructions) + Code.sizeOf(prologue.instructions);
        for (Map.Entry<AbstractInsnNode, Edit> entry : edits.entrySet()) {
            Edit edit = entry.getValue();
            bytes += Code.sizeOf(edit.before.instructions) + Code.sizeOf(edit.after.instructions);
            bytes -= edit.removed ? Code.sizeOf(entry.getKey()) : 0;
        }
        return bytes;
    }

    /** Changes the method, keeping its stack map frames and debug tables right. The body is then out of date. */
    public void commit() {
        report.commit();
        if (isEmpty()) {
            return;
        }
        InsnList code = method.instructions;
        AbstractInsnNode first = code.getFirst();
        for (Map.Entry<AbstractInsnNode, Edit> entry : edits.entrySet()) {
            code.insertBefore(entry.getKey(), entry.getValue().before.instructions);
            code.insert(entry.getKey(), entry.getValue().after.instructions);
            if (entry.getValue().removed) {
                code.remove(entry.getKey());
            }
        }
        method.tryCatchBlocks.addAll(0, tryBlocks);
        if (prologue.instructions.size() > 0) {
            Frames.addLocals(code, method.maxLocals, added);
            insertPrologue(first);
        }
        method.maxLocals += added.size();
        owner.accept(method, helpers);
    }

    /**
     * Extends the first line number and the parameters' scope over the prologue, so that a debugger still stops at the
     * very start of the method.
     */
    private void insertPrologue(AbstractInsnNode first) {
        LabelNode start = new LabelNode();
        if (first.getNext() instanceof LineNumberNode number) {
            prologue.instructions.insert(new LineNumberNode(number.line, start));
            if (!(number.getNext() instanceof FrameNode)) {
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
