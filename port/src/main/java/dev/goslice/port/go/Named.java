package dev.goslice.port.go;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A declared type, or an instance of a generic one. There is one object for each. */
public final class Named implements Type {
    /**
     * What a declaration says.
     *
     * @param written the type on its right-hand side, which may itself be named
     * @param embeds the types that an interface embeds
     */
    public record Definition(Type underlying, Type written, List<Type> embeds, List<Symbol> methods) {}

    private final Lazy<Symbol> symbol;
    private final Named origin;
    private final List<Type> arguments;
    private final Lazy<Definition> definition;
    private final Map<List<Type>, Named> instances = new HashMap<>();

    /** For a type that is declared inside a generic function, {@code parameters} begins with that function's own. */
    public Named(Lazy<Symbol> symbol, List<Type> parameters, Lazy<Definition> definition) {
        this.symbol = symbol;
        this.origin = this;
        this.arguments = parameters;
        this.definition = definition;
        instances.put(parameters, this);
    }

    private Named(Named origin, List<Type> arguments) {
        this.symbol = origin.symbol;
        this.origin = origin;
        this.arguments = arguments;
        this.definition = new Lazy<>(() -> {
            Substitution substitution = new Substitution(origin.arguments, arguments);
            Definition generic = origin.definition.get();
            return new Definition(
                    substitution.apply(generic.underlying),
                    substitution.apply(generic.written),
                    substitution.apply(generic.embeds),
                    generic.methods);
        });
    }

    public Named instantiate(List<Type> newArguments) {
        return origin.instances.computeIfAbsent(newArguments, key -> new Named(origin, key));
    }

    public Symbol symbol() {
        return symbol.get();
    }

    public Named origin() {
        return origin;
    }

    /** The type arguments; for a generic declaration itself, its parameters. */
    public List<Type> arguments() {
        return arguments;
    }

    public Definition definition() {
        return definition.get();
    }

    @Override
    public Type underlying() {
        return definition().underlying;
    }

    public boolean is(String packagePath, String name) {
        return symbol().is(packagePath, name);
    }

    @Override
    public String toString() {
        Symbol declared = symbol();
        String name =
                declared.isUniversal() ? declared.name() : declared.owner().name() + "." + declared.name();
        return arguments.isEmpty()
                ? name
                : arguments.stream().map(Type::toString).collect(Collectors.joining(",", name + "[", "]"));
    }
}
