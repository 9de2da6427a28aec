package dev.goslice.port.emit;

import dev.goslice.GoError;
import dev.goslice.port.decide.Facts;
import dev.goslice.port.go.Named;
import dev.goslice.port.go.Type;
import dev.goslice.port.java.Code;
import dev.goslice.port.java.JavaType;
import dev.goslice.port.library.LibraryInterfaces;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Works out who implements what, which Go leaves unsaid and Java must be told. */
final class Interfaces {
    /** What a class declares: the interfaces after {@code implements}, and all the methods that they need. */
    record Implemented(List<JavaType> interfaces, Set<Type.Method> methods) {
        String clause(String keyword) {
            return interfaces.isEmpty() ? "" : " " + keyword + " " + Code.list(interfaces);
        }
    }

    private final Pass pass;
    private final Map<Type, List<Type>> adapted = new HashMap<>();

    /** The program's interfaces by their first method, so that a type is tried only against those it might satisfy. */
    private final Map<Type.Method, List<Type>> byFirstMethod = new HashMap<>();

    Interfaces(Pass pass) {
        this.pass = pass;
        for (Type each : pass.facts.all(Facts.Kind.INTERFACE, Type.class)) {
            byFirstMethod
                    .computeIfAbsent(methods(each).get(0), key -> new ArrayList<>())
                    .add(each);
        }
    }

    static List<Type.Method> methods(Type contract) {
        return ((Type.Interface) contract.underlying()).methods();
    }

    JavaType javaType(Type contract) {
        if (methods(contract).isEmpty()) {
            return JavaType.OBJECT;
        }
        if (pass.types.libraryClass(contract).isEmpty()) {
            pass.facts.add(Facts.Kind.INTERFACE, contract);
        }
        return pass.types.classOf(contract);
    }

    /** The interfaces that the Java form of this one extends. */
    List<Type> parents(Type contract) {
        if (!(contract instanceof Named named)) {
            return List.of();
        }
        Named.Definition definition = named.definition();
        List<Type> written =
                definition.written() instanceof Named ? List.of(definition.written()) : definition.embeds();
        return written.stream()
                .filter(parent -> parent instanceof Named
                        && parent.isInterface()
                        && !methods(parent).isEmpty())
                .distinct()
                .toList();
    }

    boolean isSubtype(Type contract, Class<?> provided) {
        return pass.types
                .libraryClass(contract)
                .map(provided::isAssignableFrom)
                .orElseGet(() -> parents(contract).stream().anyMatch(parent -> isSubtype(parent, provided)));
    }

    boolean isSubtype(Type contract, Type other) {
        Class<?> provided = pass.types.libraryClass(other).orElse(null);
        return provided != null
                ? isSubtype(contract, provided)
                : contract.equals(other) || parents(contract).stream().anyMatch(parent -> isSubtype(parent, other));
    }

    /**
     * What the class that stands for a type in interfaces implements. A type that is never put into one needs only
     * the methods that print it, unless it is the user's own.
     */
    Implemented implementedBy(Type type, boolean own) {
        Set<Type.Method> has = pass.known.methodSet(type);
        boolean all = own || pass.facts.holds(Facts.Kind.BOXED, type);
        List<Type> declared = new ArrayList<>();
        for (Type.Method method : has) {
            byFirstMethod.getOrDefault(method, List.of()).stream()
                    .filter(contract -> all && has.containsAll(methods(contract)))
                    .filter(contract -> pass.facts.holds(Facts.Kind.BOXED, type) || isNear(type, contract))
                    .forEach(declared::add);
        }
        List<Class<?>> provided = new ArrayList<>();
        Set<Type.Method> needed = new LinkedHashSet<>();
        pass.known.libraryInterfaces.all().forEach((contract, methods) -> {
            if (has.containsAll(methods) && (all || methods.stream().allMatch(LibraryInterfaces::isForPrinting))) {
                provided.add(contract);
                needed.addAll(methods);
            }
        });
        declared.forEach(contract -> needed.addAll(methods(contract)));
        if (provided.contains(GoError.class)) {
            // Every GoError has an unwrap, which this type's own must replace.
            has.stream()
                    .filter(method -> pass.signatures.methodName(method).equals("unwrap"))
                    .forEach(needed::add);
        }

        List<JavaType> listed = new ArrayList<>();
        declared.stream()
                .filter(contract ->
                        declared.stream().noneMatch(other -> other != contract && isSubtype(other, contract)))
                .forEach(contract -> listed.add(pass.types.of(contract)));
        provided.stream()
                .filter(contract ->
                        provided.stream().noneMatch(other -> other != contract && contract.isAssignableFrom(other)))
                .filter(contract -> declared.stream().noneMatch(other -> isSubtype(other, contract)))
                .forEach(contract -> listed.add(JavaType.of(contract)));
        return new Implemented(listed, needed);
    }

    /** Whether a type's package can see the interface, so that implementing it adds no dependency. */
    private static boolean isNear(Type type, Type contract) {
        return type.dereferenced() instanceof Named named
                && contract instanceof Named other
                && !other.symbol().owner().isTestFile(other.symbol().fileNumber())
                && (named.symbol().owner() == other.symbol().owner()
                        || other.symbol().isExported()
                                && named.symbol()
                                        .owner()
                                        .imports()
                                        .contains(other.symbol().owner()));
    }

    /** The library's types that satisfy a translated interface, which their classes cannot be made to implement. */
    List<Type> adaptedTo(Type contract) {
        if (!contract.isInterface()
                || methods(contract).isEmpty()
                || pass.types.libraryClass(contract).isPresent()) {
            return List.of();
        }
        List<Type> known = adapted.get(contract);
        if (known == null) {
            List<Type> found = new ArrayList<>();
            for (Named provided : pass.facts.all(Facts.Kind.LIBRARY_TYPE, Named.class)) {
                Type held = pass.types.isMutable(provided) ? new Type.Pointer(provided) : provided;
                if (provided.arguments().isEmpty() && pass.known.methodSet(held).containsAll(methods(contract))) {
                    found.add(held);
                }
            }
            known = found.stream()
                    .filter(type -> found.stream()
                            .noneMatch(other ->
                                    !other.equals(type) && isSubtype(type.dereferenced(), other.dereferenced())))
                    .toList();
            adapted.put(contract, known);
        }
        return known;
    }
}
