package dev.goslice.optimizer.decode;

import static org.objectweb.asm.Opcodes.H_INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.H_NEWINVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Lambdas and method references, which stand for Go's closures. */
public final class Lambdas {
    private Lambdas() {}

    /** The method behind a lambda or method reference; null for any other dynamic call. */
    public static @Nullable Handle implementation(InvokeDynamicInsnNode call) {
        return call.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory") ? (Handle) call.bsmArgs[1] : null;
    }

    /** The method behind a value that makes a lambda or method reference; null for any other value. */
    public static @Nullable Handle implementation(Value value) {
        return value.instruction instanceof InvokeDynamicInsnNode call ? implementation(call) : null;
    }

    /** The code that a lambda runs, or null if that is not known. */
    public static @Nullable Body body(Value lambda, Classes classes) {
        Handle handle = implementation(lambda);
        return handle == null || handle.getTag() == H_INVOKEINTERFACE || handle.getTag() == H_NEWINVOKESPECIAL
                ? null
                : classes.resolve(handle.getOwner(), handle.getName(), handle.getDesc());
    }

    /** Whether a value calls the one method of a lambda's interface, rather than a default method. */
    public static boolean isRunBy(Value lambda, Value call) {
        return call.opcode() == INVOKEINTERFACE
                && implementation(lambda) != null
                && ((InvokeDynamicInsnNode) lambda.instruction).name.equals(((MethodInsnNode) call.instruction).name);
    }

    /** The calls that run a lambda in the method that makes it; null if it is used in any other way too. */
    public static @Nullable List<Value> onlyCalls(Value lambda) {
        List<Value> calls = directCalls(lambda);
        return calls.size() == references(lambda).size() && !calls.isEmpty() ? calls : null;
    }

    /** The calls that run a lambda in the method that makes it. */
    public static List<Value> directCalls(Value lambda) {
        List<Value> calls = new ArrayList<>();
        for (Value reference : references(lambda)) {
            Value user = reference.onlyUser();
            if (user != null && isRunBy(lambda, user) && user.operands[0].uncast() == reference) {
                calls.add(user);
            }
        }
        return calls;
    }

    private static List<Value> references(Value lambda) {
        Value user = lambda.onlyUser();
        Variable variable = user == null ? null : user.variable();
        return variable != null && variable.onlyValue() != null ? variable.loads : List.of(lambda);
    }
}
