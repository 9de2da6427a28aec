package dev.goslice.optimizer;

import static java.util.Objects.requireNonNull;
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

/** Every use of one class's private slice fields.  */
final class PrivateFields {
    private static final String CLONE = "clone";

    private final ClassNode type;
    private final Map<String, List<Access>> accesses = new HashMap<>();

    /** Names that could be handed to reflection, and fields that method handles reach. */
    private final Set<String> named = new HashSet<>();

    private boolean callsClone;

    PrivateFields(ClassNode type) {
        this.type = type;
        for (FieldNode field : type.fields) {
            if (isCandidate(field)) {
                accesses.put(field.name, new ArrayList<>());
            }
        }
    }

    boolean isEmpty() {
        return accesses.isEmpty();
    }

    void scan(Nest nest) {
        List<String> ofInterest = new ArrayList<>(accesses.keySet());
        ofInterest.add(CLONE);
        for (ClassFile file : nest.mentioning(ofInterest)) {
            for (MethodNode method : file.node().methods) {
                if (scan(file, method)) {
                    collect(file.body(method));
                }
            }
        }
    }

    private void collect(Body body) {
        for (Value value : body.values()) {
            if (value.instruction instanceof FieldInsnNode field && isCandidate(field)) {
                requireNonNull(accesses.get(field.name)).add(new Access(body, value));
            }
        }
    }

    private boolean isCandidate(FieldInsnNode access) {
        return accesses.containsKey(access.name) && access.owner.equals(type.name);
    }

    private static boolean isCandidate(FieldNode field) {
        return (field.access & (ACC_PRIVATE | ACC_FINAL)) == ACC_PRIVATE && isSlice(field.desc);
    }

    private static boolean isSlice(String descriptor) {
        return descriptor.endsWith("Slice;")
                && RuntimeTypes.isSlice(Type.getType(descriptor).getInternalName());
    }

    /** Notes what could reach a field behind the pass's back, and tells whether the method uses one. */
    private boolean scan(ClassFile file, MethodNode method) {
        boolean usesField = false;
        for (AbstractInsnNode node = method.instructions.getFirst(); node != null; node = node.getNext()) {
            if (node instanceof FieldInsnNode field) {
                usesField |= isCandidate(field);
            } else if (node instanceof LdcInsnNode constant && constant.cst instanceof String text) {
                named.add(text);
            } else if (node instanceof MethodInsnNode call && call.name.equals(CLONE) && call.owner.charAt(0) != '[') {
                callsClone |= file.name().equals(type.name);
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

    List<FieldReuse> plan(HookCalls hooks) {
        List<FieldReuse> plans = new ArrayList<>();
        for (FieldNode field : type.fields) {
            List<Access> uses = isCandidate(field) ? accesses.get(field.name) : null;
            if (uses == null) {
                continue;
            }
            FieldReuse plan = new FieldReuse(type, field.name, uses, hooks);
            if ((field.access & ACC_VOLATILE) != 0) {
                plan.forbid("it is volatile");
            }
            if (named.contains(field.name) || field.visibleAnnotations != null) {
                plan.forbid("reflection may reach it");
            }
            boolean mayBeCloned = callsClone || named.contains(CLONE) || !RuntimeTypes.OBJECT.equals(type.superName);
            if (mayBeCloned && (field.access & ACC_STATIC) == 0) {
                plan.forbid("its class, or a superclass, may clone the object");
            }
            plans.add(plan);
        }
        return plans;
    }
}
