package dev.goslice.optimizer;

import static org.objectweb.asm.Opcodes.*;

import dev.goslice.optimizer.FieldReuse.Access;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Every use of the private slice fields of one nest: the classes of one top-level class, always compiled together. */
final class PrivateFields {
    private final Map<String, List<Access>> accesses = new HashMap<>();

    /** Names that could be handed to reflection, and fields that method handles reach. */
    private final Set<String> named = new HashSet<>();

    private final Set<String> cloned = new HashSet<>();

    /** Scans the classes of a whole nest. */
    PrivateFields(List<ClassFile> nest) {
        for (ClassFile file : nest) {
            for (MethodNode method : file.node().methods) {
                if (scan(file, method)) {
                    Body body = file.body(method);
                    for (Value value : body.values()) {
                        if (value.instruction instanceof FieldInsnNode field && isSlice(field.desc)) {
                            Multimaps.add(accesses, field.owner + "." + field.name, new Access(body, value));
                        }
                    }
                }
            }
        }
    }

    static boolean hasCandidates(ClassNode type) {
        for (FieldNode field : type.fields) {
            if (isCandidate(field)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isCandidate(FieldNode field) {
        return (field.access & (ACC_PRIVATE | ACC_FINAL)) == ACC_PRIVATE && isSlice(field.desc);
    }

    private static boolean isSlice(String descriptor) {
        return descriptor.endsWith("Slice;")
                && RuntimeTypes.isSlice(Type.getType(descriptor).getInternalName());
    }

    /** Notes what could reach a field behind the pass's back, and tells whether the method uses a slice field. */
    private boolean scan(ClassFile file, MethodNode method) {
        boolean usesField = false;
        for (AbstractInsnNode node = method.instructions.getFirst(); node != null; node = node.getNext()) {
            if (node instanceof FieldInsnNode field) {
                usesField |= isSlice(field.desc);
            } else if (node instanceof LdcInsnNode constant && constant.cst instanceof String text) {
                named.add(text);
            } else if (node instanceof MethodInsnNode call
                    && call.name.equals("clone")
                    && call.owner.charAt(0) != '[') {
                cloned.add(file.name());
            } else if (node instanceof InvokeDynamicInsnNode dynamic) {
                for (Object argument : dynamic.bsmArgs) {
                    if (argument instanceof Handle handle) {
                        named.add(handle.getName());
                    }
                }
            }
        }
        return usesField;
    }

    List<FieldReuse> plan(ClassNode type, HookCalls hooks) {
        List<FieldReuse> plans = new ArrayList<>();
        for (FieldNode field : type.fields) {
            List<Access> uses = isCandidate(field) ? accesses.get(type.name + "." + field.name) : null;
            if (uses == null) {
                continue;
            }
            FieldReuse plan = new FieldReuse(type.name, field.name, uses, hooks);
            if ((field.access & ACC_VOLATILE) != 0) {
                plan.forbid("it is volatile");
            }
            if (named.contains(field.name) || field.visibleAnnotations != null) {
                plan.forbid("reflection may reach it");
            }
            boolean mayBeCloned = cloned.contains(type.name)
                    || named.contains("clone")
                    || !RuntimeTypes.OBJECT.equals(type.superName);
            if (mayBeCloned && (field.access & ACC_STATIC) == 0) {
                plan.forbid("its class, or a superclass, may clone the object");
            }
            plans.add(plan);
        }
        return plans;
    }
}
