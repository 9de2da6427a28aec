package dev.goslice.port.go;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A declared function or method, with the type arguments that it is used with. */
public record Callee(
        Symbol symbol, List<Type> typeArguments, @Nullable Named receiver) {
    public static Callee function(Node name) {
        return new Callee(name.symbol(), name.typeArguments(), null);
    }

    public static Callee method(Named receiver, Symbol method) {
        return new Callee(method, receiver.arguments(), receiver);
    }

    public Type.Signature signature() {
        return substitution().apply(symbol.type()).signature();
    }

    public Substitution substitution() {
        return new Substitution(symbol.typeParameters(), typeArguments);
    }
}
