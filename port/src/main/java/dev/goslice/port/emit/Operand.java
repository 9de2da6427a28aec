package dev.goslice.port.emit;

import dev.goslice.port.go.Node;
import dev.goslice.port.go.Type;
import dev.goslice.port.java.Code;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An argument: an expression that is still to be written, in the form that its parameter wants, or a finished value. */
record Operand(@Nullable Node node, @Nullable Code code, Type type) {
    static Operand of(Node node) {
        return new Operand(node, null, node.type());
    }

    static Operand of(Code code, Type type) {
        return new Operand(null, code, type);
    }

    /** The value as a variable of the type would hold it. */
    Code as(Type wanted, Body body) {
        return node != null
                ? body.expressions.value(node, wanted)
                : body.conversions.implicit(Objects.requireNonNull(code), type, wanted);
    }
}
