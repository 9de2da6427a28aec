package dev.goslice.optimizer.decode;

import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A method as expressions over variables.
 *
 * @param values every instruction that does more than shuffle the stack, in the order of the code
 * @param calls the values that call a runtime method which is in the table of effects
 * @param parameters the receiver, if any, and then the parameters, with null for each primitive
 * @param loops outer loops before the loops within them
 */
public record Body(
        ClassNode owner,
        MethodNode method,
        List<Value> values,
        List<Value> calls,
        List<@Nullable Variable> parameters,
        List<Variable> variables,
        List<Loop> loops,
        ControlFlow flow) {
    /** Decodes a method that has code and was read with expanded frames. */
    public static Body of(ClassNode owner, MethodNode method) {
        return Decoder.decode(owner, method, Set.of());
    }

    public boolean isConstructor() {
        return method.name.equals("<init>");
    }

    public boolean isLambda() {
        return (method.access & ACC_SYNTHETIC) != 0 && method.name.startsWith("lambda$");
    }

    public List<Value> valuesOf(Loop loop) {
        return values.subList(loop.first(), loop.last() + 1);
    }

    /** Whether the code from one value up to another stores into a variable. */
    public boolean assigns(Variable variable, Value first, Value last) {
        for (Value value : values.subList(first.position, last.position)) {
            if (value.opcode() == Opcodes.ASTORE && value.variable() == variable) {
                return true;
            }
        }
        return false;
    }

    /** The innermost loop that holds a value, or null. */
    public @Nullable Loop loopAround(Value value) {
        Loop innermost = null;
        for (Loop loop : loops) {
            innermost = loop.contains(value.position) ? loop : innermost;
        }
        return innermost;
    }

    // Each method is decoded once, so identity will do, and costs far less than comparing all its code.

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(this);
    }
}
