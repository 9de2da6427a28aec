package dev.goslice.optimizer.escape;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.PUTSTATIC;

import dev.goslice.effects.Operation;
import dev.goslice.optimizer.decode.Body;
import dev.goslice.optimizer.decode.ClassFile;
import dev.goslice.optimizer.decode.Lambdas;
import dev.goslice.optimizer.decode.RuntimeCall;
import dev.goslice.optimizer.decode.RuntimeTypes;
import dev.goslice.optimizer.decode.Value;
import dev.goslice.optimizer.decode.Variable;
import dev.goslice.optimizer.decode.Versions;
import dev.goslice.optimizer.inline.Callee;
import dev.goslice.optimizer.inline.Inliner;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Java objects that stand for Go's local variables: struct values, and the {@code Ptr} of a captured variable. */
public final class LocalValues {
    /** The size of the largest struct that Go keeps in registers. */
    private static final int MOST_WORDS = 4;

    private static final int SLICE_WORDS = 3;

    private LocalValues() {}

    /** The variable that an object was loaded from, if it holds a struct value rather than a pointer to one. */
    static @Nullable Variable struct(Value object) {
        Variable variable = object.uncast().variable();
        if (variable == null || variable.stores.isEmpty()) {
            return null;
        }
        for (Value store : variable.stores) {
            if (!isStructValue(store.operands[0].uncast())) {
                return null;
            }
        }
        return variable;
    }

    private static boolean isStructValue(Value value) {
        if (!(value.instruction instanceof MethodInsnNode call) || !RuntimeTypes.isRuntime(call.owner)) {
            return false;
        }
        return switch (call.name) {
            case "zero", "copyOf" -> true;
            case "get" -> value.operands[0].type.equals(RuntimeTypes.STRUCT_SLICE);
            default -> false;
        };
    }

    /** Whether an append's result is certain to be stored through a pointer, or in a global. */
    public static boolean isStoredOutside(Value append, Body body) {
        Value user = append.onlyUser();
        return user != null
                && (user.opcode() == PUTSTATIC
                        || user.opcode() == PUTFIELD && !body.isConstructor() && struct(user.operands[0]) == null);
    }

    /**
     * The {@code ptr(…)} that a pointer comes from, if that stands for a variable of this frame: one that a closure
     * captures, or whose address is passed on. A {@code Ptr} with neither use can only stand for Go's own pointer.
     */
    static @Nullable FrameValue variable(FrameValue pointer) {
        FrameValue source = new FrameValue(pointer.frame(), pointer.value().origin());
        while (source.frame().body.isLambda()
                && source.frame().argumentFor(source.value().variable()) != null) {
            source = requireNonNull(source.frame().argumentFor(source.value().variable()));
            source = new FrameValue(source.frame(), source.value().origin());
        }
        boolean isNew = RuntimeCall.operationOf(source.value()) == Operation.NEW_POINTER;
        return isNew && !otherUses(source.value()).isEmpty() ? source : null;
    }

    /** The uses of a new pointer, other than calls to its {@code get} and {@code set}. */
    private static List<Value> otherUses(Value pointer) {
        Value store = pointer.onlyUser();
        Variable variable = store == null ? null : store.variable();
        List<Value> uses = new ArrayList<>();
        for (Value load : variable == null ? List.<Value>of() : variable.loads) {
            for (Value user : load.users()) {
                Operation operation = RuntimeCall.operationOf(user);
                if (operation != Operation.LOAD && operation != Operation.STORE) {
                    uses.add(user);
                }
            }
        }
        return uses;
    }

    /** Whether Go drops a closure, having inlined every use of it. */
    static boolean vanishes(Value lambda, MethodFlows frame) {
        Inliner inliner = frame.analysis.inliner;
        List<Value> calls = inliner.isEnabled() ? Lambdas.onlyCalls(lambda) : null;
        Callee callee = calls == null ? null : inliner.callee(calls.get(0));
        return callee != null
                && frame.analysis.isOneOf(inliner.versions(frame.body, callee) & Versions.since(Versions.DEAD_CLOSURE));
    }

    /**
     * Whether an append assigns to the place that it reads, and that place is in memory. Go compiles such an append
     * differently, and gives it no buffer.
     */
    public static boolean isUpdatedInMemory(Value append, MethodFlows frame) {
        Value user = append.onlyUser();
        Value slice = append.operands[0].uncast();
        if (user == null || slice.operands.length == 0 || user.operands.length != 2) {
            return false;
        } else if (!slice.operands[0].loadsSameVariableAs(user.operands[0])) {
            return false;
        } else if (user.opcode() == PUTFIELD) {
            Variable struct = struct(user.operands[0]);
            return slice.opcode() == GETFIELD
                    && (struct == null || !fitsRegisters(struct, (FieldInsnNode) user.instruction, frame));
        }
        FrameValue variable = variable(new FrameValue(frame, user.operands[0]));
        if (variable == null) {
            return false;
        }
        for (Value use : otherUses(variable.value())) {
            if (Lambdas.implementation(use) == null || !vanishes(use, variable.frame())) {
                return true;
            }
        }
        return false;
    }

    /**
     * A key for the Go variable that an append reads: a {@link Variable}, or the {@link FrameValue} of a {@code Ptr}
     * that stands for one. Null if it reads no variable.
     */
    public static @Nullable Object identity(Value slice, MethodFlows frame) {
        Value value = slice.uncast();
        return RuntimeCall.operationOf(value) == Operation.LOAD
                ? variable(new FrameValue(frame, value.operands[0]))
                : value.variable();
    }

    private static boolean fitsRegisters(Variable struct, FieldInsnNode access, MethodFlows frame) {
        for (Value load : struct.loads) {
            Value user = load.onlyUser();
            if (user != null && user.call == null && user.opcode() == INVOKEVIRTUAL) {
                // A method with a pointer receiver takes the struct's address.
                return false;
            }
        }
        ClassFile file = frame.analysis.classes.file(access.owner);
        int words = 0;
        for (FieldNode field : file == null ? List.<FieldNode>of() : file.node().fields) {
            if ((field.access & ACC_STATIC) == 0) {
                words += RuntimeTypes.describesSlice(field.desc) ? SLICE_WORDS : field.desc.endsWith("String;") ? 2 : 1;
            }
        }
        return words <= MOST_WORDS;
    }
}
