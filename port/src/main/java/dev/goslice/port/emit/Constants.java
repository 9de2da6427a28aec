package dev.goslice.port.emit;

import dev.goslice.GoString;
import dev.goslice.port.go.Constant;
import dev.goslice.port.go.Node;
import dev.goslice.port.go.Node.Kind;
import dev.goslice.port.go.Range;
import dev.goslice.port.go.Symbol;
import dev.goslice.port.go.Type;
import dev.goslice.port.go.Type.Basic;
import dev.goslice.port.java.Code;
import dev.goslice.port.java.Identifiers;
import dev.goslice.port.java.JavaClass;
import dev.goslice.port.java.JavaType;
import dev.goslice.port.java.Literals;
import dev.goslice.port.java.Marks;
import java.lang.reflect.Field;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Constant expressions: as they are written where Java is sure to give the same value, and otherwise as that value. */
final class Constants {
    /** A class file holds at most 65,535 bytes in a string, and a char may take three. */
    private static final int LONGEST_LITERAL = 20_000;

    private final Body body;

    Constants(Body body) {
        this.body = body;
    }

    Code value(Node node) {
        Constant constant = Objects.requireNonNull(node.constant());
        Type type = node.type();
        body.types.require(type);
        if (constant instanceof Constant.Text text) {
            return javaString(node)
                    .map(Constants::goString)
                    .orElseGet(() -> node.name().names(Symbol.Kind.CONSTANT) ? table(node) : string(text.bytes()))
                    .with(Code.STABLE);
        }
        Code literal = literal(constant, type);
        Code written = type.isFloat() ? writtenFloat(node.name(), literal) : written(node.name());
        boolean same = written != null && (!type.isInteger() || written.range().equals(literal.range()));
        return (written != null && same ? written.settled() : literal).with(Code.STABLE);
    }

    private @Nullable Code writtenFloat(Node node, Code literal) {
        Code named = node.names(Symbol.Kind.CONSTANT) ? named(node.symbol()) : null;
        // Narrowing a double would round twice.
        return named != null
                        && named.type().widensTo(literal.type())
                        && !Numbers.looksNegative(named, node.symbol().type())
                ? named.exactly(literal.type())
                : null;
    }

    private @Nullable Code written(Node node) {
        Constant constant = node.constant();
        if (node.names(Symbol.Kind.CONSTANT)) {
            Code named = named(node.symbol());
            return named == null || node.symbol().type().isFloat() ? null : named;
        }
        if (!(constant instanceof Constant.Whole whole) || whole.value().bitLength() > Long.SIZE) {
            return null;
        }
        long value = whole.value().longValue();
        if (node.is(Kind.BASIC_LIT)) {
            return integerLiteral(node.token(), value);
        }
        List<Code> operands = new ArrayList<>();
        for (Node operand : node.isConversion() ? node.list("Args") : node.children()) {
            boolean operator = node.is(Kind.BINARY_EXPR) || node.is(Kind.UNARY_EXPR) || node.isConversion();
            Code part = operator ? written(operand.name()) : null;
            if (part == null) {
                return null;
            }
            operands.add(part);
        }
        Code first = operands.get(0);
        // Exact arithmetic on small numbers is that of 64 bits; the caller compares the result.
        return switch (node.kind()) {
            case UNARY_EXPR -> Numbers.unary(node.token(), first, Basic.INT64);
            case BINARY_EXPR ->
                node.token().equals("<<") || node.token().equals(">>")
                        ? Numbers.shift(node.token(), first, operands.get(1), Basic.INT64, Basic.INT64)
                        : Numbers.arithmetic(node.token(), first, operands.get(1), Basic.INT64, " ");
            default -> first;
        };
    }

    private static Code integerLiteral(String token, long value) {
        if (token.startsWith("'")) {
            boolean plain = value < Character.MIN_SURROGATE && !token.matches("'\\\\[x0-7].*");
            return plain ? Literals.character((char) value) : Literals.hex(value);
        }
        if (token.matches("0[xX]\\p{XDigit}[\\p{XDigit}_]*|0[bB][01][01_]*|0[0-7_]*")
                || token.matches("[1-9][\\d_]*") && value > 0) {
            return Literals.integer(value, token);
        }
        return token.matches("0[oO].*") ? Literals.integer(value, "0" + token.substring(2)) : Literals.integer(value);
    }

    /** A reference to a constant, or null if Java has none that holds its value. */
    private @Nullable Code named(Symbol symbol) {
        Code held = symbol.isUniversal() ? null : held(symbol.constant(), symbol.type());
        if (held == null) {
            return null;
        }
        if (symbol.isLocal()) {
            return body.scope.has(symbol) ? body.scope.read(symbol) : null;
        }
        JavaType type = declaredType(held);
        if (body.pass.library.packageClass(symbol.owner()).isPresent() && symbol.isExported()) {
            return body.pass.library.variable(symbol).orElse(null) instanceof Field field
                            && field.getType().isPrimitive()
                    ? Code.of(
                                    JavaType.of(field.getDeclaringClass()) + "." + field.getName(),
                                    JavaType.of(field.getType()))
                            .in(held.range())
                    : null;
        }
        return Code.of(body.pass.members.constant(symbol, body), type).in(held.range());
    }

    /** The value of a Java constant for a Go one, or null if there can be none. */
    static @Nullable Code held(Constant constant, Type type) {
        if (constant instanceof Constant.Text text) {
            return Literals.decode(text.bytes())
                    .filter(decoded -> decoded.length() <= LONGEST_LITERAL)
                    .map(decoded -> Code.of(Literals.string(decoded), JavaType.STRING))
                    .orElse(null);
        }
        boolean tooLarge = constant instanceof Constant.Whole whole
                && (type.isFloat()
                        ? Double.isInfinite(whole.value().doubleValue())
                        : whole.value().bitLength() > (type.basic().signed ? Long.SIZE - 1 : Long.SIZE));
        boolean infinite = constant instanceof Constant.Fraction fraction && Double.isInfinite(fraction.wide());
        return tooLarge || infinite || !type.isPrimitive() ? null : literal(constant, type);
    }

    /** The value in a constant's declaration, with its Java type; null if Java has no constant for it. */
    @Nullable
    Code definition(Symbol constant, Node specification) {
        Code held = held(constant.constant(), constant.type());
        if (held == null) {
            return null;
        }
        JavaType type = declaredType(held);
        int position =
                specification.list("Names").stream().map(Node::symbol).toList().indexOf(constant);
        // With iota, one expression serves several constants and has the value of the last.
        Code written = specification.list("Values").stream()
                .skip(position)
                .findFirst()
                .filter(node -> constant.constant().equals(node.constant())
                        && node.type().isFloat() == constant.type().isFloat())
                .flatMap(node -> constant.type().isString() ? javaString(node) : Optional.of(value(node)))
                .filter(code -> code.type().equals(type)
                        || constant.type().isInteger() && code.type().widensTo(type))
                .orElse(held);
        return written.typed(type).in(held.range());
    }

    private static JavaType declaredType(Code held) {
        return held.type().isIntOrLess() ? JavaType.INT : held.type();
    }

    static Code literal(Constant constant, Type type) {
        if (constant instanceof Constant.Bool bool) {
            return Literals.bool(bool.value());
        } else if (constant instanceof Constant.Fraction fraction) {
            return floating(fraction.wide(), fraction.narrow(), type);
        } else if (constant instanceof Constant.Whole whole) {
            BigInteger value = whole.value();
            if (type.isFloat()) {
                return floating(value.doubleValue(), value.floatValue(), type);
            }
            return value.bitLength() < Long.SIZE
                    ? Literals.integer(value.longValue())
                    : Literals.hex(value.longValue());
        }
        throw new Untranslatable("complex numbers are not translated");
    }

    /** The fewest digits that give the number back, found here because the JDK's own differ by version. */
    private static Code floating(double wide, float narrow, Type type) {
        boolean single = type.basic() == Basic.FLOAT32;
        BigDecimal exact = new BigDecimal(single ? narrow : wide);
        BigDecimal rounded = exact;
        for (int digits = 1; digits <= 17; digits++) {
            rounded = exact.round(new MathContext(digits)).stripTrailingZeros();
            if (single
                    ? Float.parseFloat(rounded.toString()) == narrow
                    : Double.parseDouble(rounded.toString()) == wide) {
                break;
            }
        }
        String text = rounded.scale() < 0 && rounded.scale() > -7
                ? rounded.toPlainString()
                : rounded.toString().replace("E+", "e").replace('E', 'e');
        text += single ? "f" : text.contains(".") || text.contains("e") ? "" : ".0";
        return Code.of(
                        text,
                        text.startsWith("-") ? Code.UNARY : Code.PRIMARY,
                        single ? JavaType.FLOAT : JavaType.DOUBLE)
                .in(Range.LONG);
    }

    /** A constant string as a Java {@code String}, if it is one that Java can hold. */
    Optional<Code> javaString(Node expression) {
        Node node = expression.name();
        Code held = node.constant() instanceof Constant.Text text ? held(text, Basic.STRING) : null;
        if (held == null) {
            return Optional.empty();
        }
        Code named = node.names(Symbol.Kind.CONSTANT) ? named(node.symbol()) : null;
        if (named != null) {
            return Optional.of(named);
        }
        if (node.is(Kind.BINARY_EXPR)) {
            Optional<Code> right = javaString(node.y());
            return javaString(node.x())
                    .flatMap(left -> right.map(rest -> left.binary("+", rest, JavaType.STRING, Layout.gap(node))))
                    .or(() -> Optional.of(held));
        }
        return Optional.of(node.span().endLine() > node.span().line() ? byLines(node) : held);
    }

    /** A raw string of several lines keeps them. */
    private static Code byLines(Node node) {
        String text = Literals.decode(((Constant.Text) Objects.requireNonNull(node.constant())).bytes())
                .orElseThrow();
        List<String> lines = new ArrayList<>();
        for (String line : text.split("(?<=\n)")) {
            lines.add(Literals.string(line));
        }
        Code first = Code.of(lines.get(0), JavaType.STRING);
        return lines.size() == 1
                ? first
                : first.binary(
                        "+",
                        Code.of(String.join("\n+ ", lines.subList(1, lines.size())), JavaType.STRING),
                        JavaType.STRING,
                        "\n");
    }

    static Code goString(Code javaString) {
        return javaString.text().equals("\"\"")
                ? Code.of(JavaType.of(GoString.class) + ".EMPTY", Api.GO_STRING)
                : Api.go("string", Api.GO_STRING, javaString);
    }

    /** A byte of a constant string. The JIT knows the length of a Java string, so that is used if it cannot panic. */
    Code byteOf(Node node, Code index) {
        String bytes = bytes(node);
        if (bytes.length() > LONGEST_LITERAL || !index.range().within(new Range(0, bytes.length() - 1))) {
            return table(node).invoke("at", JavaType.INT, index);
        }
        Code chars = bytes.chars().allMatch(each -> each < 0x80)
                ? javaString(node).orElseThrow()
                : field(
                        node,
                        "CHARS",
                        JavaType.STRING,
                        () -> Code.of(Literals.bytes(bytes).toString(), JavaType.STRING));
        return chars.invoke("charAt", JavaType.CHAR, index.assignableTo(JavaType.INT));
    }

    /** A constant string in a field of the class, so that a loop that indexes it need not look it up each time. */
    private Code table(Node node) {
        boolean global = !node.name()
                .anyMatch(each ->
                        each.names(Symbol.Kind.CONSTANT) && each.symbol().isLocal());
        return field(
                node,
                "BYTES",
                Api.GO_STRING,
                () -> javaString(node)
                        .filter(text -> global)
                        .map(Constants::goString)
                        .orElseGet(() -> string(bytes(node))));
    }

    private Code field(Node constant, String suffix, JavaType type, Supplier<Code> value) {
        Node named = constant.name();
        String wanted = named.names(Symbol.Kind.CONSTANT) ? Identifiers.constant(named.token()) + "_" + suffix : suffix;
        String name =
                body.pass.naming.field(List.of(body.target.name(), suffix, bytes(constant)), body.file.owner(), wanted);
        if (body.target.fields().add(name)) {
            body.target.addClose(
                    JavaClass.Section.CONSTANTS,
                    Long.MAX_VALUE,
                    "\nprivate static final " + type + " " + name + " = " + value.get() + ";");
        }
        return Code.of(name, type).with(Code.STABLE);
    }

    private static String bytes(Node constant) {
        return ((Constant.Text) Objects.requireNonNull(constant.constant())).bytes();
    }

    /** Any bytes, however many. */
    private static Code string(String bytes) {
        List<String> pieces = new ArrayList<>();
        for (int at = 0; at < bytes.length(); at += LONGEST_LITERAL) {
            String piece = bytes.substring(at, Math.min(bytes.length(), at + LONGEST_LITERAL));
            pieces.add(Api.go("rawString", Api.GO_STRING, Literals.bytes(piece)).text());
        }
        Code first = Code.of(pieces.get(0), Api.GO_STRING);
        return pieces.size() == 1
                ? first
                : first.invoke(
                        "concat",
                        Api.GO_STRING,
                        Marks.continued("\n" + String.join(",\n", pieces.subList(1, pieces.size()))));
    }
}
