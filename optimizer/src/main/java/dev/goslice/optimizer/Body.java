package dev.goslice.optimizer;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A method as expressions over variables.
 *
 * @param values every instruction that does more than shuffle the stack, in the order of the code
 * @param calls those of the values that call a method in the table of effects
 * @param parameters the receiver, if any, and then the parameters, with null for each primitive
 */
record Body(
        ClassNode owner,
        MethodNode method,
        List<Value> values,
        List<Value> calls,
        List<@Nullable Variable> parameters,
        List<Variable> variables) {}
