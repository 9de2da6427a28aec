package dev.goslice.checker.slips;

import com.sun.source.tree.Tree.Kind;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/** The Go type and the range of each integer, followed through locals, fields, calls and operators. */
public final class Numbers {
    /** The length that ordinary data reaches. Arithmetic that only overflows beyond it is not worth a warning. */
    private static final double ORDINARY_LENGTH = 1 << 20;

    private static final double MAX_BYTE = 0xFF;
    private static final double MAX_UINT16 = 0xFFFF;
    public static final double MAX_UINT32 = 0xFFFF_FFFFL;

    private static final Range SIGNED_BYTE = new Range(NumberType.BYTE, Byte.MIN_VALUE, Byte.MAX_VALUE, true);

    /** How many expressions a value may be derived through. It keeps the stack shallow. */
    private static final int DEEPEST = 100;

    private final Code code;
    private final Map<Node, Range> known = new IdentityHashMap<>();
    private int depth;

    Numbers(Code code) {
        this.code = code;
    }

    public Range of(Node node) {
        Range range = known.get(node);
        if (range != null) {
            return range;
        }
        TypeKind javaType = javaType(node);
        if (!isInteger(javaType) || depth == DEEPEST) {
            return Range.of(NumberType.PLAIN, javaType);
        }
        // A value that depends on itself, around a loop, may be anything, and adds nothing to what its type is.
        known.put(node, Range.of(NumberType.CONSTANT, javaType));
        depth++;
        range = compute(node, javaType);
        if (!range.isConstant() && (node.isName() || node.isCall())) {
            range = code.guards.narrow(node, range);
        }
        depth--;
        if (!range.fits(javaType)) {
            range = Range.of(range.type(), javaType);
        } else if (range.type() == NumberType.UNSIGNED_BITS && range.min() >= 0) {
            range = range.as(NumberType.OTHER);
        }
        known.put(node, range);
        return range;
    }

    /** The result of a binary operator or compound assignment as mathematics has it, before Java cuts it to size. */
    public Range exact(Node operation) {
        return of(operation.child(0))
                .apply(Operators.plain(operation.kind), of(operation.child(1)), widthOf(operation));
    }

    /** The Java type that an operator computes in. */
    public static TypeKind widthOf(Node operation) {
        boolean wide = javaType(operation.child(0)) == TypeKind.LONG
                || !Operators.shifts(Operators.plain(operation.kind)) && javaType(operation.child(1)) == TypeKind.LONG;
        return wide ? TypeKind.LONG : TypeKind.INT;
    }

    /** The primitive type of a node, unboxed if need be. */
    public static TypeKind javaType(Node node) {
        if (node.typeKind() != TypeKind.DECLARED && node.typeKind() != TypeKind.TYPEVAR) {
            return node.typeKind();
        }
        return switch (node.typeName()) {
            case "java.lang.Byte" -> TypeKind.BYTE;
            case "java.lang.Short" -> TypeKind.SHORT;
            case "java.lang.Integer" -> TypeKind.INT;
            case "java.lang.Long" -> TypeKind.LONG;
            default -> TypeKind.DECLARED;
        };
    }

    public static boolean isInteger(TypeKind type) {
        return type.isPrimitive() && type != TypeKind.BOOLEAN && type != TypeKind.FLOAT && type != TypeKind.DOUBLE;
    }

    /** Whether the class has anything that a number of {@link NumberType#UNSIGNED_BITS} could come from. Few have. */
    public boolean hasUnsignedBits() {
        for (Element used : code.variables.used()) {
            if (used.getKind() == ElementKind.FIELD
                    && (Contents.UNSIGNED_TYPES.contains(used.getSimpleName().toString())
                            || Classes.isAnnotated(used, "Unsigned"))) {
                return true;
            }
        }
        for (Node literal : code.all(Kind.LONG_LITERAL)) {
            if (code.isWrappedLiteral(literal)) {
                return true;
            }
        }
        return false;
    }

    /** Whether any part of an expression is a Go number. */
    public boolean involvesGo(Node expression) {
        for (Node part : code.within(expression)) {
            if (of(part).type().isGo()) {
                return true;
            }
        }
        return false;
    }

    private Range compute(Node node, TypeKind javaType) {
        Element variable = Variables.of(node);
        Object constant = variable instanceof VariableElement named && code.variables.declaration(named) == null
                ? named.getConstantValue()
                : node.literal();
        if (constant != null) {
            double value = constant instanceof Number number ? number.doubleValue() : (double) (Character) constant;
            boolean unsigned = node.kind == Kind.LONG_LITERAL && code.isWrappedLiteral(node);
            return new Range(unsigned ? NumberType.UNSIGNED_CONSTANT : NumberType.CONSTANT, value, value, true);
        }
        if (countsUp(node)) {
            // A counter is taken to start at 0 or above, and not to overflow.
            Range counter = Range.of(of(node.child(0)).type(), javaType);
            return counter.type() == NumberType.UNSIGNED_BITS
                    ? counter
                    : new Range(counter.type(), 0, counter.max(), false);
        }
        if (Operators.computes(node.kind)) {
            return exact(node);
        }
        if (Operators.steps(node.kind)) {
            return Range.of(of(node.child(0)).type(), javaType);
        }
        if (node.kind == Kind.TYPE_CAST || node.kind == Kind.UNARY_MINUS || node.kind == Kind.BITWISE_COMPLEMENT) {
            return ofUnary(node, of(node.child(0)), javaType);
        }
        Range declared = variable == null || node.isLocal() ? null : ofAnnotated(variable, javaType);
        if (declared != null) {
            return declared;
        }
        Node container = code.contents.containerOf(node);
        if (container != null) {
            return ofElement(node, container, javaType);
        }
        if (node.isLibraryCall() || node.owner().startsWith("java.lang.") && node.isCall()) {
            return ofLibraryCall(node, javaType);
        }
        Range copied = anyOf(code.sources.of(node));
        if (node.isField()
                && (copied == null || !copied.type().isGo())
                && code.structs.isSurelyFieldOfStruct(variable)) {
            return javaType == TypeKind.BYTE ? SIGNED_BYTE : Range.of(NumberType.OTHER, javaType);
        }
        if (copied == null) {
            return Range.of(NumberType.PLAIN, javaType);
        }
        // A length that is kept in a long has left its narrow type behind.
        return copied.type() == NumberType.LENGTH && javaType == TypeKind.LONG ? copied.as(NumberType.INT64) : copied;
    }

    private boolean countsUp(Node node) {
        return node.kind == Kind.POSTFIX_INCREMENT
                || node.kind == Kind.PREFIX_INCREMENT
                || node.kind == Kind.PLUS_ASSIGNMENT
                        && of(node.child(1)).isConstant()
                        && of(node.child(1)).min() > 0;
    }

    private Range ofUnary(Node node, Range operand, TypeKind javaType) {
        if (node.kind != Kind.TYPE_CAST) {
            double less = node.kind == Kind.UNARY_MINUS ? 0 : 1;
            NumberType type = operand.type() == NumberType.UNSIGNED_CONSTANT ? NumberType.CONSTANT : operand.type();
            return new Range(type, -operand.max() - less, -operand.min() - less, operand.reached());
        }
        if (operand.isConstant() && javaType == TypeKind.BYTE) {
            double value = (byte) (long) operand.min();
            return new Range(NumberType.CONSTANT, value, value, true);
        }
        // A cast is a conversion, after which the Go type is anybody's guess.
        return operand.type().isGo() ? operand.as(NumberType.OTHER) : operand;
    }

    private static @Nullable Range ofAnnotated(Element field, TypeKind javaType) {
        if (field.getAnnotationMirrors().isEmpty()) {
            return null;
        }
        if (Classes.isAnnotated(field, "Unsigned")) {
            return Range.of(NumberType.UNSIGNED_BITS, javaType);
        }
        if (Classes.isAnnotated(field, "Uint32")) {
            return Range.upTo(NumberType.UINT32, MAX_UINT32);
        }
        if (Classes.isAnnotated(field, "Uint16")) {
            return Range.upTo(NumberType.UINT16, MAX_UINT16);
        }
        return Classes.isAnnotated(field, "Uint8") ? Range.upTo(NumberType.BYTE, MAX_BYTE) : null;
    }

    private Range ofElement(Node read, Node container, TypeKind javaType) {
        if (container.family() == Family.STRING && !read.name().equals("at")) {
            return Range.upTo(NumberType.RUNE, Character.MAX_CODE_POINT);
        }
        NumberType type = code.contents.numberType(container);
        return switch (type) {
            case BYTE -> read.isCall() && read.name().equals("at") ? Range.upTo(type, MAX_BYTE) : SIGNED_BYTE;
            case UINT16 -> Range.upTo(type, MAX_UINT16);
            case UINT32 -> Range.upTo(type, MAX_UINT32);
            case INT64 -> {
                Range written = anyOf(code.contents.literalElements(container));
                yield written == null ? Range.of(type, javaType) : written.as(type);
            }
            default -> Range.of(type, javaType);
        };
    }

    private Range ofLibraryCall(Node call, TypeKind javaType) {
        boolean ours = call.isLibraryCall();
        String name = call.name();
        if (ours && javaType == TypeKind.INT && call.isNamed("len", "cap", "copy", "index", "count")) {
            return Range.upTo(NumberType.LENGTH, ORDINARY_LENGTH);
        }
        if (ours
                && javaType == TypeKind.INT
                && (name.equals("rune") || call.owner().equals("Unicode"))) {
            return Range.upTo(NumberType.RUNE, Character.MAX_CODE_POINT);
        }
        Range operand =
                ours || call.arguments().isEmpty() ? null : of(call.arguments().get(0));
        if (operand == null) {
            return Range.of(ours ? NumberType.OTHER : NumberType.PLAIN, javaType);
        }
        if (call.calls("java.lang.Byte", "toUnsignedInt")) {
            return Range.upTo(operand.type().isGo() ? NumberType.BYTE : NumberType.PLAIN, MAX_BYTE);
        }
        boolean keepsType = call.isNamed("rotateLeft", "rotateRight", "reverse", "reverseBytes")
                && operand.type() == NumberType.UNSIGNED_BITS;
        return Range.of(
                keepsType ? operand.type() : operand.type().isGo() ? NumberType.OTHER : NumberType.PLAIN, javaType);
    }

    private @Nullable Range anyOf(List<Node> values) {
        Range any = null;
        for (Node value : values) {
            any = any == null ? of(value) : any.or(of(value));
        }
        return any;
    }
}
