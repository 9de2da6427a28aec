package dev.goslice.optimizer;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.*;

import dev.goslice.optimizer.FieldReuse.Access;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** Every use of one class's private slice fields. */
final class PrivateFields {
    private static final String CLONE = "clone";

    private final ClassFile file;
    private final ClassNode type;
    private final Map<String, List<Access>> accesses = new HashMap<>();

    PrivateFields(ClassFile file) {
        this.file = file;
        this.type = file.node();
        for (FieldNode field : type.fields) {
            if (isCandidate(field)) {
                accesses.put(field.name, new ArrayList<>());
            }
        }
    }

    boolean isEmpty() {
        return accesses.isEmpty();
    }

    private void scan(Nest nest) {
        for (ClassFile user : nest.usersOfSliceFields(type.name)) {
            for (MethodNode method : user.node().methods) {
                if (usesCandidate(method)) {
                    collect(user.body(method));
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
        return (field.access & (ACC_PRIVATE | ACC_FINAL)) == ACC_PRIVATE && RuntimeTypes.describesSlice(field.desc);
    }

    private boolean usesCandidate(MethodNode method) {
        for (AbstractInsnNode node = method.instructions.getFirst(); node != null; node = node.getNext()) {
            if (node instanceof FieldInsnNode field && isCandidate(field)) {
                return true;
            }
        }
        return false;
    }

    List<FieldReuse> plan(Nest nest, HookCalls hooks) {
        scan(nest);
        boolean mayBeCloned = !RuntimeTypes.OBJECT.equals(type.superName)
                || nest.namesLoosely(CLONE)
                || file.constants().calls(CLONE);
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
            if (nest.namesLoosely(field.name) || field.visibleAnnotations != null) {
                plan.forbid("reflection may reach it");
            }
            if (mayBeCloned && (field.access & ACC_STATIC) == 0) {
                plan.forbid("its class, or a superclass, may clone the object");
            }
            plans.add(plan);
        }
        return plans;
    }
}
