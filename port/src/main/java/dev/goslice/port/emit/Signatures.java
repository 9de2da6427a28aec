package dev.goslice.port.emit;

import dev.goslice.port.decide.Facts;
import dev.goslice.port.go.MemberName;
import dev.goslice.port.go.Named;
import dev.goslice.port.go.Type;
import dev.goslice.port.java.ClassName;
import dev.goslice.port.java.Code;
import dev.goslice.port.java.Identifiers;
import dev.goslice.port.java.JavaClass;
import dev.goslice.port.java.JavaType;
import dev.goslice.port.library.Library;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.LongSupplier;
import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToLongBiFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The Java forms of function types, of several results, and of methods' names. */
final class Signatures {
    /** A functional interface, with the types that a lambda for it takes and returns. */
    record FunctionType(JavaType type, String method, List<JavaType> parameters, JavaType result) {}

    /** By the name that {@link #functionType} would otherwise give an interface of its own. */
    private static final Map<String, Class<?>> JDK_FUNCTIONS = Map.ofEntries(
            Map.entry("ToVoid", Runnable.class),
            Map.entry("ToObject", Supplier.class),
            Map.entry("ToLong", LongSupplier.class),
            Map.entry("ToBoolean", BooleanSupplier.class),
            Map.entry("ObjectToVoid", Consumer.class),
            Map.entry("ObjectToObject", Function.class),
            Map.entry("ObjectToBoolean", Predicate.class),
            Map.entry("ObjectToLong", ToLongFunction.class),
            Map.entry("LongToVoid", LongConsumer.class),
            Map.entry("LongToObject", LongFunction.class),
            Map.entry("LongToBoolean", LongPredicate.class),
            Map.entry("LongToLong", LongUnaryOperator.class),
            Map.entry("IntToVoid", IntConsumer.class),
            Map.entry("IntToBoolean", IntPredicate.class),
            Map.entry("IntToInt", IntUnaryOperator.class),
            Map.entry("DoubleToDouble", DoubleUnaryOperator.class),
            Map.entry("LongLongToLong", LongBinaryOperator.class),
            Map.entry("DoubleDoubleToDouble", DoubleBinaryOperator.class),
            Map.entry("ObjectObjectToVoid", BiConsumer.class),
            Map.entry("ObjectObjectToObject", BiFunction.class),
            Map.entry("ObjectObjectToBoolean", BiPredicate.class),
            Map.entry("ObjectObjectToLong", ToLongBiFunction.class));

    private static final int LONGEST_SPELLED = 4;

    private final Pass pass;

    Signatures(Pass pass) {
        this.pass = pass;
    }

    JavaType result(List<Type> results) {
        if (results.size() < 2) {
            return results.isEmpty() ? JavaType.VOID : pass.types.of(results.get(0));
        }
        return new Tuples(pass).of(results);
    }

    /** The result of a method, which one of the library's interfaces may have fixed. */
    JavaType result(Type.Method method) {
        return pass.known
                .libraryInterfaces
                .javaMethod(method)
                .<Class<?>>map(Method::getReturnType)
                .filter(Class::isRecord)
                .map(fixed -> JavaType.of(fixed)
                        .of(method.signature().results().stream()
                                .limit(fixed.getTypeParameters().length)
                                .map(pass.types::box)
                                .toList()))
                .orElseGet(() -> result(method.signature().results()));
    }

    String methodName(Type.Method method) {
        Method fixed = pass.known.libraryInterfaces.javaMethod(method).orElse(null);
        if (fixed != null) {
            return fixed.getName();
        }
        MemberName name = method.name();
        String plain = Identifiers.method(name.text());
        List<Type> results = method.signature().results();
        boolean unwraps = name.isExported()
                && results.size() == 1
                && results.get(0) instanceof Named named
                && named.is("", "error");
        // Every GoError has an unwrap.
        if (plain.equals("unwrap") && method.signature().parameters().isEmpty() && !unwraps) {
            return plain + (name.isExported() ? "Value" : Naming.INTERNAL);
        }
        if (!pass.facts.holds(Facts.Kind.CLASHES, name)) {
            return plain;
        }
        return name.isExported() ? name.text() : plain + Naming.INTERNAL;
    }

    /** Notes which of a class's methods need other names than the usual ones. */
    void separate(Iterable<Type.Method> methods) {
        List<MemberName> names = new ArrayList<>();
        methods.forEach(method -> names.add(method.name()));
        names.stream()
                .collect(Collectors.groupingBy(name -> Identifiers.method(name.text())))
                .values()
                .forEach(alike -> alike.stream()
                        .sorted((a, b) -> a.text().compareTo(b.text()))
                        .skip(1)
                        .forEach(name -> pass.facts.add(Facts.Kind.CLASHES, name)));
    }

    FunctionType functionType(Type.Signature signature) {
        List<JavaType> parameters =
                signature.parameters().stream().map(pass.types::of).toList();
        JavaType result = result(signature.results());
        if (Types.recursiveName(signature).isPresent()) {
            return new FunctionType(pass.types.of(signature), "call", parameters, result);
        }
        List<JavaType> all = new ArrayList<>(parameters);
        all.add(result);
        List<JavaType> references =
                all.stream().filter(type -> !type.isPrimitive()).toList();
        String shape = parameters.stream().map(Signatures::word).collect(Collectors.joining()) + "To" + word(result);
        Class<?> standard = JDK_FUNCTIONS.get(shape);
        if (standard != null) {
            String method = Library.abstractMethod(standard).orElseThrow().getName();
            return new FunctionType(JavaType.of(standard).of(references), method, parameters, result);
        }
        ClassName name =
                pass.naming.newClass(shape, pass.naming.sharedPackage(), interfaceName(parameters, result, shape));
        pass.reach(name, name, () -> {
            List<String> spelled = new ArrayList<>();
            List<String> variables = new ArrayList<>();
            for (JavaType type : all) {
                if (!type.isPrimitive()) {
                    variables.add("T" + (variables.size() + 1));
                }
                spelled.add(type.isPrimitive() ? type.text() : "T" + variables.size());
            }
            writeInterface(name, variables.isEmpty() ? "" : "<" + Code.list(variables) + ">", spelled);
        });
        return new FunctionType(name.type().of(references), "call", parameters, result);
    }

    private static String interfaceName(List<JavaType> parameters, JavaType result, String shape) {
        if (parameters.size() > LONGEST_SPELLED
                || parameters.size() > 2 && parameters.stream().noneMatch(JavaType::isPrimitive)) {
            return (result.equals(JavaType.VOID)
                            ? "Consumer"
                            : result.equals(JavaType.BOOLEAN) ? "Predicate" : "Function")
                    + parameters.size();
        }
        return parameters.isEmpty() ? "Nothing" + shape : shape;
    }

    /** The interface of a function type that mentions itself. Its name is all that {@link Types} may ask for. */
    JavaType recursiveInterface(Named named) {
        ClassName holder = pass.naming.typeClass(named);
        ClassName name = pass.naming.newClass(named.underlying(), holder.javaPackage(), holder.simple() + "Func");
        pass.reach(name, name, () -> {
            FunctionType function = functionType(named.signature());
            List<String> spelled = new ArrayList<>();
            function.parameters.forEach(parameter -> spelled.add(parameter.text()));
            spelled.add(function.result.text());
            writeInterface(name, "", spelled);
        });
        return name.type();
    }

    /** The last of the types is the result. */
    private void writeInterface(ClassName name, String variables, List<String> types) {
        int count = types.size() - 1;
        JavaClass written = pass.javaClass(name);
        written.setHeader(
                "\n" + Api.annotation(FunctionalInterface.class) + "\npublic interface " + name.simple() + variables);
        written.add(
                JavaClass.Section.METHODS,
                0,
                "\n" + types.get(count) + " call"
                        + numbered(count, i -> types.get(i - 1) + " argument" + i, "(", ");"));
    }

    private static String word(JavaType type) {
        return type.isPrimitive() ? Identifiers.type(type.text()) : "Object";
    }

    private static String numbered(int count, Function<Integer, String> part, String open, String close) {
        return IntStream.rangeClosed(1, count).boxed().map(part).collect(Collectors.joining(", ", open, close));
    }
}
