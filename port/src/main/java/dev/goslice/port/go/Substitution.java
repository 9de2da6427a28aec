package dev.goslice.port.go;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Replaces type parameters by type arguments, in types and in whole declarations. */
public final class Substitution {
    private static final int DEEPEST_CONSTRAINT = 4;

    private final List<Type> parameters;
    private final List<Type> arguments;
    private final Map<Symbol, Symbol> locals = new HashMap<>();

    public Substitution(List<Type> parameters, List<Type> arguments) {
        this.parameters = parameters;
        this.arguments = arguments;
    }

    /**
     * One sample type argument for each parameter that satisfies its constraint; empty if the constraints refer to
     * themselves.
     */
    public static List<Type> examples(List<Type> parameters) {
        List<Type> examples = new ArrayList<>();
        parameters.forEach(
                parameter -> examples.add(((Type.Parameter) parameter).example().get()));
        Substitution step = new Substitution(parameters, examples);
        List<Type> current = examples;
        for (int depth = 0; depth < DEEPEST_CONSTRAINT; depth++) {
            List<Type> next = step.apply(current);
            if (next.equals(current)) {
                return current;
            }
            current = next;
        }
        return List.of();
    }

    public List<Type> apply(List<Type> types) {
        return types.stream().map(this::apply).toList();
    }

    public Type apply(Type type) {
        if (parameters.isEmpty() || type instanceof Type.Basic) {
            return type;
        } else if (type instanceof Type.Parameter) {
            int position = parameters.indexOf(type);
            return position < 0 ? type : arguments.get(position);
        } else if (type instanceof Named named) {
            return named.instantiate(apply(named.arguments()));
        } else if (type instanceof Type.Pointer) {
            return new Type.Pointer(apply(type.element()));
        } else if (type instanceof Type.Slice) {
            return new Type.Slice(apply(type.element()));
        } else if (type instanceof Type.Chan) {
            return new Type.Chan(apply(type.element()));
        } else if (type instanceof Type.Array array) {
            return new Type.Array(array.length(), apply(array.element()));
        } else if (type instanceof Type.MapOf map) {
            return new Type.MapOf(apply(map.key()), apply(map.element()));
        } else if (type instanceof Type.Signature function) {
            return new Type.Signature(apply(function.parameters()), apply(function.results()), function.variadic());
        } else if (type instanceof Type.Tuple tuple) {
            return new Type.Tuple(apply(tuple.parts()));
        } else if (type instanceof Type.Interface contract) {
            return new Type.Interface(contract.methods().stream()
                    .map(method -> new Type.Method(
                            method.name(), apply(method.signature()).signature()))
                    .toList());
        }
        return new Type.Struct(type.fields().stream()
                .map(field -> new Type.Field(field.name(), apply(field.type()), field.embedded(), field.tag()))
                .toList());
    }

    /** A copy of the tree, with local symbols of its own. */
    public Node apply(Node node) {
        return parameters.isEmpty() ? node : node.copy(this);
    }

    Symbol apply(Symbol symbol) {
        return symbol.isLocal() ? locals.computeIfAbsent(symbol, local -> local.withType(apply(local.type()))) : symbol;
    }
}
