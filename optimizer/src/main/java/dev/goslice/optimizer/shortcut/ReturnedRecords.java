package dev.goslice.optimizer.shortcut;

import static org.objectweb.asm.Opcodes.*;

import dev.goslice.optimizer.decode.Classes;
import dev.goslice.optimizer.decode.Instructions;
import dev.goslice.optimizer.decode.Value;
import dev.goslice.optimizer.emit.Code;
import dev.goslice.optimizer.emit.MethodEditor;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Makes the record of a method's several results in one place, once its components are ready. The JIT removes such a
 * record when it inlines the method. It cannot if several {@code return} statements each make one, and JDK 17 cannot
 * remove a slice or string that is made after the record that holds it, which is the order that javac writes.
 */
public final class ReturnedRecords {
    /** HotSpot inlines no method of more bytes. */
    private static final int LARGEST_INLINED = 325;

    /** {@code return new R(…)}. */
    private record Site(Value allocation, MethodInsnNode constructor, Value exit) {}

    private ReturnedRecords() {}

    /** Call last, since it leaves alone a statement that another rewrite has touched. */
    public static void rewrite(MethodEditor editor, Classes classes) {
        List<Site> sites = sites(editor, classes);
        if (sites.isEmpty()
                || sites.size() == 1 && !makesComponent(editor, sites.get(0))
                || editor.size() > LARGEST_INLINED) {
            return;
        }
        MethodInsnNode constructor = sites.get(0).constructor;
        LabelNode end = new LabelNode();
        for (Site site : sites) {
            postponeAllocation(editor, site);
            editor.replace(site.constructor, new Code());
            editor.replace(site.exit.instruction, new Code().jump(GOTO, end));
        }
        List<Object> components = new ArrayList<>();
        for (Type type : Type.getArgumentTypes(constructor.desc)) {
            components.add(Instructions.frameType(type));
        }
        FrameNode frame = new FrameNode(F_NEW, 0, new Object[0], components.size(), components.toArray());
        editor.insertAfter(
                editor.body.method().instructions.getLast(),
                new Code().add(end).add(frame).add(factory(editor, constructor)).op(ARETURN));
        editor.report.add(editor.body, sites.get(0).exit, "the results are put in their record in one place");
    }

    /** Those that use the same constructor as the first. */
    private static List<Site> sites(MethodEditor editor, Classes classes) {
        List<Site> sites = new ArrayList<>(0);
        List<Value> values = editor.body.method().tryCatchBlocks.isEmpty() ? editor.body.values() : List.of();
        for (Value exit : values) {
            if (exit.opcode() == ARETURN
                    && exit.operands[0].opcode() == NEW
                    && exit.operands[0].instruction.getNext().getOpcode() == DUP
                    && values.get(exit.position - 1).instruction instanceof MethodInsnNode call
                    && call.name.equals("<init>")
                    && values.get(exit.position - 1).operands[0] == exit.operands[0]
                    && exit.followsAtOnce(values.get(exit.position - 1))
                    && !editor.isEdited(call)
                    && !editor.isEdited(exit.instruction)
                    && (sites.isEmpty()
                            ? classes.onlyStoresComponents(call)
                            : isSame(call, sites.get(0).constructor))) {
                sites.add(new Site(exit.operands[0], call, exit));
            }
        }
        return sites;
    }

    private static boolean isSame(MethodInsnNode call, MethodInsnNode other) {
        return call.owner.equals(other.owner) && call.desc.equals(other.desc);
    }

    private static boolean makesComponent(MethodEditor editor, Site site) {
        for (Value value : editor.body.values().subList(site.allocation.position + 1, site.exit.position - 1)) {
            if (value.isReference() && value.instruction instanceof MethodInsnNode || value.opcode() == NEW) {
                return true;
            }
        }
        return false;
    }

    /** The first object stays, so that its class is initialized at the same moment. The JIT drops it. */
    private static void postponeAllocation(MethodEditor editor, Site site) {
        AbstractInsnNode duplicate = site.allocation.instruction.getNext();
        editor.replace(duplicate, new Code().op(POP));
        for (AbstractInsnNode node = duplicate; node != site.constructor; node = node.getNext()) {
            if (node instanceof FrameNode frame) {
                Object[] stack = frame.stack.subList(2, frame.stack.size()).toArray();
                editor.replace(
                        frame,
                        new Code()
                                .add(new FrameNode(
                                        F_NEW, frame.local.size(), frame.local.toArray(), stack.length, stack)));
            }
        }
    }

    private static MethodInsnNode factory(MethodEditor editor, MethodInsnNode constructor) {
        Type[] components = Type.getArgumentTypes(constructor.desc);
        Code code = new Code().add(new TypeInsnNode(NEW, constructor.owner)).op(DUP);
        int slot = 0;
        for (Type component : components) {
            code.load(component, slot);
            slot += component.getSize();
        }
        code.add(new MethodInsnNode(INVOKESPECIAL, constructor.owner, "<init>", constructor.desc))
                .op(ARETURN);
        return editor.helper(Type.getMethodDescriptor(Type.getObjectType(constructor.owner), components), code);
    }
}
