package dev.goslice.port.library;

import dev.goslice.Errors;
import dev.goslice.Fmt;
import dev.goslice.GoError;
import dev.goslice.port.go.GoPackage;
import dev.goslice.port.go.MemberName;
import dev.goslice.port.go.Named;
import dev.goslice.port.go.Symbol;
import dev.goslice.port.go.Type;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The interfaces through which the library calls translated code, and the Java signatures that they impose on its
 * methods.
 */
public final class LibraryInterfaces {
    private static final Type.Signature DESCRIBES = new Type.Signature(List.of(), List.of(Type.Basic.STRING), false);

    private final Map<Class<?>, List<Type.Method>> contracts = new LinkedHashMap<>();
    private final Map<Type.Method, Method> javaMethods = new HashMap<>();
    private final Library library;

    public LibraryInterfaces(Library library, List<GoPackage> packages) {
        this.library = library;
        add(GoError.class, "error", "Error", DESCRIBES);
        add(Fmt.Stringer.class, "string", "String", DESCRIBES);
        for (GoPackage each : packages) {
            if (library.packageClass(each).isPresent()) {
                addDeclared(each);
            }
            if (each.path().equals("errors")) {
                addErrorMethods(each.lookup("Unwrap")
                        .orElseThrow()
                        .type()
                        .signature()
                        .results()
                        .get(0));
            }
        }
    }

    private void addDeclared(GoPackage owner) {
        for (GoPackage.Member member : owner.listing().members()) {
            if (member.kind() == Symbol.Kind.TYPE
                    && MemberName.isExported(member.name())
                    && owner.lookup(member.name()).orElseThrow().type() instanceof Named named
                    && named.underlying() instanceof Type.Interface contract
                    && !contract.methods().isEmpty()) {
                library.type(named).filter(Class::isInterface).ifPresent(found -> add(found, contract));
            }
        }
    }

    private void add(Class<?> found, Type.Interface contract) {
        contracts.put(found, contract.methods());
        for (Type.Method method : contract.methods()) {
            library.methods(found, method.name().text(), false).stream()
                    .filter(candidate -> !candidate.isDefault())
                    .findFirst()
                    .ifPresent(candidate -> javaMethods.putIfAbsent(method, candidate));
        }
    }

    /** The errors package looks for these methods without naming an interface. */
    private void addErrorMethods(Type error) {
        List<Type> yesOrNo = List.of(Type.Basic.BOOL);
        add(Errors.Wrapper.class, "unwrap", "Unwrap", new Type.Signature(List.of(), List.of(error), false));
        add(Errors.Is.class, "is", "Is", new Type.Signature(List.of(error), yesOrNo, false));
        add(Errors.As.class, "as", "As", new Type.Signature(List.of(Type.ANY), yesOrNo, false));
        add(
                Errors.Joined.class,
                "unwrapAll",
                "Unwrap",
                new Type.Signature(List.of(), List.of(new Type.Slice(error)), false));
    }

    private void add(Class<?> contract, String javaName, String goName, Type.Signature signature) {
        Type.Method method = new Type.Method(new MemberName(goName, ""), signature);
        contracts.put(contract, List.of(method));
        javaMethods.put(method, library.methods(contract, javaName, false).get(0));
    }

    /** Each interface with its Go methods. */
    public Map<Class<?>, List<Type.Method>> all() {
        return contracts;
    }

    /**
     * The library's interface for an anonymous one that Go's errors package looks for, such as the one with only
     * {@code Unwrap}.
     */
    public Optional<Class<?>> unnamed(Type.Interface contract) {
        return contract.methods().size() != 1
                ? Optional.empty()
                : contracts.keySet().stream()
                        .filter(each -> each.getEnclosingClass() == Errors.class
                                && contract.methods().equals(contracts.get(each)))
                        .findFirst();
    }

    /** The library's method whose name and result type the translation of this Go method must have, if there is one. */
    public Optional<Method> javaMethod(Type.Method method) {
        return Optional.ofNullable(javaMethods.get(method));
    }

    /** Whether {@code fmt} calls the method to print a value. */
    public static boolean isForPrinting(Type.Method method) {
        return List.of("Error", "String", "GoString", "Format")
                .contains(method.name().text());
    }
}
