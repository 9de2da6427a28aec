package dev.goslice.optimizer.shortcut;

import dev.goslice.effects.Operation;
import dev.goslice.optimizer.decode.RuntimeCall;
import dev.goslice.optimizer.decode.RuntimeTypes;
import dev.goslice.optimizer.decode.Value;
import dev.goslice.optimizer.emit.Code;
import dev.goslice.optimizer.emit.MethodEditor;
import org.objectweb.asm.Opcodes;

/** Lets all fields that are set to {@code nil(type)} share one header. In a local, the JIT does better with a new one. */
public final class NilFields {
    private NilFields() {}

    public static void rewrite(MethodEditor editor) {
        for (Value call : editor.body.calls()) {
            Value user = RuntimeCall.operationOf(call) == Operation.NIL ? call.onlyUser() : null;
            if (user != null && user.opcode() == Opcodes.PUTFIELD) {
                editor.replace(
                        call.instruction,
                        new Code().add(editor.hooks.call("nil", "L" + RuntimeTypes.PACKAGE + "GoType;")));
            }
        }
    }
}
