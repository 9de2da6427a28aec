package dev.goslice.port.emit;

import dev.goslice.Errors;
import dev.goslice.Lookup;
import dev.goslice.encoding.binary.Binary;
import dev.goslice.port.emit.Calls.Arguments;
import dev.goslice.port.emit.Calls.Invocation;
import dev.goslice.port.go.Callee;
import dev.goslice.port.go.Constant;
import dev.goslice.port.go.Named;
import dev.goslice.port.go.Node;
import dev.goslice.port.go.Range;
import dev.goslice.port.go.Symbol;
import dev.goslice.port.go.Type;
import dev.goslice.port.java.Code;
import dev.goslice.port.java.JavaType;
import dev.goslice.port.java.Literals;
import dev.goslice.port.java.Marks;
import dev.goslice.port.library.Library;
import java.lang.reflect.Method;
import java.lang.reflect.TypeVariable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Calls into the library, whose methods are written for people and so take and give other Java types than ours do. */
final class LibraryCalls {
    private static final int UNFIT = 1000;
    private static final Set<String> PRINTING = Set.of("fmt", "log", "testing");

    private final Body body;

    LibraryCalls(Body body) {
        this.body = body;
    }

    /** Nothing if the function must be translated from Go's source. */
    Optional<Invocation> function(Callee callee, Arguments arguments) {
        Symbol symbol = callee.symbol();
        Library library = body.pass.library;
        List<Method> overloads = new ArrayList<>(library.function(symbol));
        Type.Signature signature = callee.signature();
        if (symbol.packagePath().equals("internal/byteorder")
                && !symbol.owner().listing().named()) {
            return byteOrder(symbol, signature, arguments);
        } else if (overloads.isEmpty() || isBetterTranslated(callee, signature)) {
            return Optional.empty();
        } else if (symbol.is("errors", "As")) {
            return Optional.of(errorsAs(arguments));
        } else if (symbol.is("errors", "AsType")) {
            Code error = arguments.operands().get(0).as(signature.parameters().get(0), body);
            return Optional.of(Invocation.of(Api.call(
                    Errors.class,
                    "asType",
                    JavaType.of(
                            Lookup.class, body.types.box(callee.typeArguments().get(0))),
                    error,
                    body.descriptors.of(callee.typeArguments().get(0)))));
        }
        Class<?> home = library.packageClass(symbol.owner()).orElseThrow();
        if (arguments.spread()) {
            overloads.addAll(library.methods(home, symbol.name() + "All", true));
        }
        return call(JavaType.of(home).text(), overloads, signature, arguments, symbol.packagePath());
    }

    /** The standard library's own twin of encoding/binary, with names such as {@code LEUint32}. */
    private Optional<Invocation> byteOrder(Symbol function, Type.Signature signature, Arguments arguments) {
        String order =
                JavaType.of(Binary.class) + (function.name().startsWith("LE") ? ".LITTLE_ENDIAN" : ".BIG_ENDIAN");
        List<Method> overloads = body.pass.library.methods(
                Binary.BigEndian.class, function.name().substring(2), false);
        return call(order, overloads, signature, arguments, "encoding/binary");
    }

    /** The library's iterators are Java's, not functions; and a long does not tell it that a number is unsigned. */
    private static boolean isBetterTranslated(Callee callee, Type.Signature signature) {
        boolean iterates = Stream.concat(signature.parameters().stream(), signature.results().stream())
                .anyMatch(type -> type instanceof Named named
                        && named.symbol().packagePath().equals("iter"));
        return iterates
                || callee.symbol().packagePath().equals("cmp")
                        && callee.typeArguments().stream()
                                .anyMatch(type -> type != Type.Basic.INT
                                        && type != Type.Basic.STRING
                                        && type != Type.Basic.FLOAT64);
    }

    private Invocation errorsAs(Arguments arguments) {
        Operand error = arguments.operands().get(0);
        Operand target = arguments.operands().get(1);
        if (!(target.type() instanceof Type.Pointer)) {
            throw new Untranslatable("errors.As is translated only where the type of its target is known");
        }
        Code cause =
                error.type() == Type.Basic.UNTYPED_NIL ? Code.nullOf(JavaType.OBJECT) : error.as(error.type(), body);
        Type wanted = target.type().element();
        if (body.types.isOwnAddress(wanted)) {
            // A struct has no Ptr to be stored through.
            return Invocation.of(body.inline(() -> {
                Code found = body.results.keep(Api.call(
                        Errors.class, "asType", JavaType.of(Lookup.class), cause, body.descriptors.of(wanted)));
                Code store = Api.go(
                        "assign",
                        JavaType.VOID,
                        target.as(target.type(), body),
                        found.invoke("value", JavaType.OBJECT));
                Code matched = found.invoke("ok", JavaType.BOOLEAN);
                body.line("if (" + matched + ") " + Marks.block("\n" + store + ";"));
                return matched;
            }));
        }
        return Invocation.of(Api.call(
                Errors.class,
                "as",
                JavaType.BOOLEAN,
                cause,
                target.as(target.type(), body),
                body.descriptors.of(target.type().element())));
    }

    Invocation method(Class<?> provided, Calls.Receiver receiver, Arguments arguments) {
        Type.Method method = Objects.requireNonNull(receiver.selection().method());
        Type type = receiver.type();
        boolean isStatic = body.types.hasHolder(type);
        List<Method> overloads =
                body.pass.library.methods(provided, method.name().text(), isStatic);
        String scope = ((Named) type).symbol().packagePath();
        Type self = receiver.selection().needsAddress() ? new Type.Pointer(type) : type;
        return (isStatic
                        ? call(
                                JavaType.of(provided).text(),
                                overloads,
                                Calls.withReceiver(self, method.signature()),
                                arguments.after(Operand.of(receiver.value(), self)),
                                scope)
                        : call(
                                callable(provided, receiver.value())
                                        .standalone()
                                        .at(Code.PRIMARY),
                                overloads,
                                method.signature(),
                                arguments,
                                scope))
                .orElseThrow(() -> new Untranslatable("the library's " + type + " has no method "
                        + method.name().text()));
    }

    /** A class whose methods Go lets a program call on nil has a method {@code orNil}, which stands in for null. */
    private Code callable(Class<?> provided, Code receiver) {
        boolean asItIs = receiver.has(Code.NEVER_NULL)
                || body.pass.library.methods(provided, "OrNil", true).isEmpty();
        return asItIs ? receiver : Api.call(provided, "orNil", receiver.type(), receiver);
    }

    private Optional<Invocation> call(
            String owner, List<Method> overloads, Type.Signature signature, Arguments given, String scope) {
        Method method = overloads.stream()
                .filter(each -> distance(each, signature, given) < UNFIT)
                .min(Comparator.comparingInt(each -> distance(each, signature, given)))
                .orElse(null);
        if (method == null) {
            return Optional.empty();
        }
        Arguments arguments = needsSlice(method, signature, given) ? body.calls.packed(signature, given) : given;
        boolean plain = PRINTING.contains(scope) && signature.variadic() && printsNoTypes(signature, arguments);
        String list = body.calls.list(arguments, i -> {
            Operand operand = arguments.operands().get(i);
            Type type = goParameter(signature, arguments, i);
            if (isSpreadToArray(method, arguments, i)) {
                return operand.as(type, body)
                        .invoke("toArray", JavaType.OBJECT, body.types.box(type.element()) + "[]::new")
                        .text();
            }
            Class<?> java = javaParameter(method, i);
            boolean extra = method.isVarArgs() && i >= method.getParameterCount() - 1;
            Code value = extra && plain ? printed(operand) : passed(operand, type, java);
            return (extra || value.text().equals("null") && overloads.size() > 1 ? value.standalone() : value).text();
        });
        String text = owner + "." + method.getName() + "(" + list + ")";
        return Optional.of(new Invocation(text, () -> result(text, method, signature.results())));
    }

    private static boolean needsSlice(Method method, Type.Signature signature, Arguments arguments) {
        return signature.variadic() && !arguments.spread() && !method.isVarArgs();
    }

    private static boolean isSpreadToArray(Method method, Arguments arguments, int i) {
        return arguments.spread()
                && method.isVarArgs()
                && i == arguments.operands().size() - 1;
    }

    private static Type goParameter(Type.Signature signature, Arguments arguments, int i) {
        int last = signature.parameters().size() - 1;
        return signature.variadic() && !arguments.spread() && i >= last
                ? signature.parameters().get(last).element()
                : signature.parameters().get(i);
    }

    private static Class<?> javaParameter(Method method, int i) {
        Class<?>[] parameters = method.getParameterTypes();
        int last = parameters.length - 1;
        return method.isVarArgs() && i >= last ? parameters[last].getComponentType() : parameters[i];
    }

    /** How badly an overload fits. */
    private int distance(Method method, Type.Signature signature, Arguments arguments) {
        boolean sliced = needsSlice(method, signature, arguments);
        int count =
                sliced ? signature.parameters().size() : arguments.operands().size();
        boolean fits = !method.isVarArgs() || arguments.spread()
                ? method.getParameterCount() == count
                : signature.variadic() && method.getParameterCount() - 1 <= count;
        int total = fits ? 0 : UNFIT;
        for (int i = 0; fits && i < count; i++) {
            Type type = sliced ? signature.parameters().get(i) : goParameter(signature, arguments, i);
            if (isSpreadToArray(method, arguments, i)) {
                total += type.element().isPrimitive()
                                || body.types.box(type.element()).isGeneric()
                        ? UNFIT
                        : 4;
            } else {
                boolean own = type.equals(Type.ANY) && javaParameter(method, i) != Object.class && !sliced;
                total += distance(own ? arguments.operands().get(i).type() : type, javaParameter(method, i));
            }
        }
        return total;
    }

    private int distance(Type type, Class<?> java) {
        JavaType ours = body.types.of(type);
        if (java.isPrimitive()) {
            JavaType theirs = JavaType.of(java);
            boolean kin = type.isInteger()
                    ? theirs.isIntOrLess() || java == long.class
                    : type.isFloat() && ours.widensTo(theirs);
            return ours.equals(theirs) ? 0 : !kin ? UNFIT : ours.widensTo(theirs) ? 1 : 3;
        } else if (java == Object.class) {
            return 2;
        } else if (type.underlying() instanceof Type.Signature signature) {
            return Library.abstractMethod(java)
                            .filter(each -> each.getParameterCount()
                                    == signature.parameters().size())
                            .isPresent()
                    ? 0
                    : UNFIT;
        }
        Class<?> loaded = body.types.box(type).loaded();
        return loaded == java
                ? 0
                : loaded != null && java.isAssignableFrom(loaded)
                        ? 2
                        : java == String.class && type.isString() ? 3 : UNFIT;
    }

    /** Whether a call prints its operands' values only. A wrong verb shows the type too, but that is a mistake. */
    private static boolean printsNoTypes(Type.Signature signature, Arguments arguments) {
        int fixed = signature.parameters().size() - 1;
        if (fixed == 0 || !signature.parameters().get(fixed - 1).isString()) {
            return true;
        }
        Node format = arguments.operands().get(fixed - 1).node();
        return format != null
                && format.constant() instanceof Constant.Text text
                && !text.bytes().matches("(?s).*%[^a-zA-Z%]*(T|#[^a-zA-Z]*v).*");
    }

    /** An operand that prints the same without its exact type is spared the box that would carry it. */
    private Code printed(Operand operand) {
        Type type = operand.type();
        if (!body.pass.known.methodSet(type).isEmpty() || !type.isPrimitive() && !type.isString()) {
            return operand.as(Type.ANY, body);
        }
        Code value = operand.node() != null && type.isString()
                ? body.expressions.text(operand.node())
                : operand.as(type, body);
        if (Numbers.looksNegative(value, type)) {
            return body.conversions.implicit(value, type, Type.ANY);
        }
        return type.isInteger() && value.type().isIntOrLess() ? value.exactly(JavaType.INT) : value;
    }

    /** An operand of a Go type, for a parameter or field of the library's. */
    Code passed(Operand operand, Type type, Class<?> java) {
        Node node = operand.node();
        if (type.equals(Type.ANY) && java != Object.class) {
            return operand.as(operand.type(), body);
        } else if (type.underlying() instanceof Type.Signature signature
                && java != Object.class
                && body.types.of(type).loaded() != java) {
            return body.functions.adapted(operand, signature, functionType(java, signature));
        } else if (type.isString()
                && node != null
                && (java == CharSequence.class || java == String.class && node.isConstant())) {
            return body.expressions.text(node);
        }
        Code value = operand.as(type, body);
        if (java.isPrimitive()) {
            return value.primitive().assignableTo(JavaType.of(java));
        }
        return java == String.class ? value.invoke("toString", JavaType.STRING) : body.types.toBox(value, type);
    }

    private Signatures.FunctionType functionType(Class<?> contract, Type.Signature signature) {
        Method method = Library.abstractMethod(contract).orElseThrow();
        List<JavaType> parameters = new ArrayList<>();
        for (int i = 0; i < method.getParameterCount(); i++) {
            Class<?> java = method.getParameterTypes()[i];
            parameters.add(
                    java.isPrimitive()
                            ? JavaType.of(java)
                            : body.types.box(signature.parameters().get(i)));
        }
        Class<?> result = method.getReturnType();
        boolean fixed = result.isPrimitive() || result.isRecord() && result.getTypeParameters().length == 0;
        return new Signatures.FunctionType(
                JavaType.of(contract),
                method.getName(),
                parameters,
                fixed
                        ? JavaType.of(result)
                        : body.pass.signatures.result(signature.results()).boxed());
    }

    private Code result(String text, Method method, List<Type> results) {
        Class<?> java = method.getReturnType();
        if (java == void.class && !results.isEmpty()) {
            if (results.size() > 1) {
                throw new Untranslatable("the library's " + method.getName() + " gives no results");
            }
            return body.inline(() -> {
                body.line(text + ";");
                return body.descriptors.zero(results.get(0));
            });
        }
        return results.size() == 1
                ? received(text, method.getGenericReturnType(), java, results.get(0))
                        .with(Code.FRESH)
                : Code.of(text, JavaType.of(java));
    }

    /** What the library gave, as a value of its Go type. */
    Code received(String text, java.lang.reflect.Type declared, Class<?> java, Type type) {
        Types types = body.types;
        if (java.isPrimitive()) {
            Code value = Code.of(text, JavaType.of(java));
            if (java == byte.class && type.underlying() == Type.Basic.UINT8) {
                return value.binary("&", Literals.hex(0xFF), JavaType.INT).in(Range.of(type));
            }
            boolean unsigned = type.isInteger() && !type.basic().signed && java == int.class;
            return value.in(
                    value.range().and(Range.of(type)).and(unsigned ? new Range(0, Long.MAX_VALUE) : Range.LONG));
        } else if (java == String.class) {
            return Constants.goString(Code.of(text, JavaType.STRING));
        }
        JavaType ours = types.box(type);
        Class<?> wanted = ours.loaded();
        Code value = Code.of(text, ours);
        if (!(declared instanceof TypeVariable<?>) && wanted != java) {
            if (type.underlying() instanceof Type.Signature) {
                return Code.of(
                                text + "::"
                                        + Library.abstractMethod(java)
                                                .orElseThrow()
                                                .getName(),
                                Code.LOOSEST,
                                ours)
                        .with(Code.NEEDS_TARGET);
            } else if (wanted != null && java.isAssignableFrom(wanted)) {
                value = Code.of(text, JavaType.of(java)).cast(ours);
            }
        }
        return types.fromBox(value, type);
    }
}
