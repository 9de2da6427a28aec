package dev.goslice.optimizer.inline;

import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.NEW;

import dev.goslice.optimizer.decode.Body;
import dev.goslice.optimizer.decode.Classes;
import dev.goslice.optimizer.decode.Lambdas;
import dev.goslice.optimizer.decode.Value;
import dev.goslice.optimizer.decode.Versions;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * The code that a call runs, as far as Go's compiler can tell from the calling function alone.
 *
 * @param lambda the lambda that is called, or null
 * @param versions the versions of Go whose inliner can tell that the call runs this code
 */
public record Callee(Body body, @Nullable Value lambda, int versions) {
    /** Null for a call to the runtime, to the JDK or to an interface, and for any other instruction. */
    static @Nullable Callee of(Value call, Classes classes) {
        if (call.call != null || !(call.instruction instanceof MethodInsnNode named)) {
            return null;
        }
        if (call.opcode() != INVOKEINTERFACE) {
            Body body = classes.resolve(named.owner, named.name, named.desc);
            return body == null ? null : new Callee(body, null, Versions.ALL);
        }
        Value receiver = call.operands[0].origin();
        if (Lambdas.isRunBy(receiver, call)) {
            Body body = Lambdas.body(receiver, classes);
            return body == null ? null : new Callee(body, receiver, Versions.since(Versions.INLINED_CLOSURE));
        }
        Body body = receiver.opcode() == NEW ? classes.resolve((String) receiver.type, named.name, named.desc) : null;
        return body == null ? null : new Callee(body, null, Versions.since(Versions.INLINED_INTERFACE_CALL));
    }
}
