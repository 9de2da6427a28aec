package dev.goslice.checker.slips;

import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree.Kind;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Where a value goes next: the type that it is converted to, and the variable that receives it. */
public final class Targets {
    /** How many expressions a value is followed through. */
    private static final int LONGEST_WAY = 32;

    private final Code code;

    Targets(Code code) {
        this.code = code;
    }

    /** The outermost conditional expression that the value is an arm of, or the value itself. */
    public static Node outer(Node value) {
        Node outer = value;
        while (outer.parent.kind == Kind.CONDITIONAL_EXPRESSION && !outer.isFirstChild()) {
            outer = outer.parent;
        }
        return outer;
    }

    /** The type that a declaration, assignment, return, cast or call converts a value to. */
    public @Nullable TypeMirror type(Node value) {
        Node user = value.parent;
        return switch (user.kind) {
            case VARIABLE, TYPE_CAST -> user.type();
            case ASSIGNMENT -> value.isFirstChild() ? null : user.type();
            case RETURN -> resultType(user.function());
            case LAMBDA_EXPRESSION -> resultType(user);
            case METHOD_INVOCATION, NEW_CLASS ->
                parameterType(user, user.arguments().indexOf(value));
            default -> null;
        };
    }

    public TypeKind typeKind(Node value) {
        TypeMirror type = type(value);
        return type == null ? TypeKind.NONE : type.getKind();
    }

    /** The variable or parameter that receives a value, or the method that returns it. */
    public @Nullable Element receiver(Node value) {
        Node user = value.parent;
        int position = user.arguments().indexOf(value);
        if (position >= 0 && user.element() instanceof ExecutableElement method) {
            return position < method.getParameters().size()
                    ? method.getParameters().get(position)
                    : null;
        }
        if (user.kind == Kind.RETURN) {
            return user.function().element();
        }
        return Sources.assigned(user) == value ? (user.kind == Kind.VARIABLE ? user : user.child(0)).element() : null;
    }

    /** The reads that may see a value, if it goes to a local variable; otherwise null. */
    public @Nullable List<Node> localReads(Node value) {
        Node user = value.parent;
        boolean local =
                Sources.assigned(user) == value && (user.kind == Kind.VARIABLE ? user : user.child(0)).isLocal();
        return local ? code.variables.readsOf(user) : null;
    }

    /**
     * Where a value ends up, as the expressions whose parents use it. It is followed through local variables and
     * through the operators that only carry its excess upwards, such as {@code +} and {@code |}, while its type lasts.
     */
    public List<Node> ends(Node value) {
        List<Node> ends = new ArrayList<>();
        List<Node> way = new ArrayList<>(List.of(value));
        for (int i = 0; i < way.size() && i < LONGEST_WAY; i++) {
            List<Node> next = onward(way.get(i));
            if (next == null) {
                ends.add(way.get(i));
            }
            for (Node step : next == null ? List.<Node>of() : next) {
                if (way.size() < LONGEST_WAY && !way.contains(step)) {
                    way.add(step);
                }
            }
        }
        return ends;
    }

    private @Nullable List<Node> onward(Node value) {
        Node user = value.parent;
        if (user.kind == Kind.EXPRESSION_STATEMENT
                && Operators.isCompound(value.kind)
                && value.child(0).isLocal()) {
            return code.variables.readsOf(value);
        }
        boolean carries = switch (Operators.plain(user.kind)) {
            case PLUS, MINUS, MULTIPLY, OR, XOR, UNARY_MINUS, BITWISE_COMPLEMENT, VARIABLE, ASSIGNMENT -> true;
            case LEFT_SHIFT -> value.isFirstChild();
            case CONDITIONAL_EXPRESSION -> !value.isFirstChild();
            default -> false;
        };
        if (!carries || user.typeKind() != value.typeKind()) {
            return null;
        }
        return Sources.assigned(user) == value ? localReads(value) : List.of(user);
    }

    /** Whether all but the low 32 bits of a value, or fewer, are thrown away at once. */
    public boolean keepsLowBits(Node value) {
        if (Operators.plain(value.parent.kind) == Kind.AND) {
            Range mask = code.numbers.of(value.sibling());
            return !mask.type().isConstant() || mask.min() >= 0 && mask.max() <= Numbers.MAX_UINT32;
        }
        return value.parent.kind == Kind.TYPE_CAST ? Range.width(typeKind(value)) < Long.SIZE : isTruncated(value);
    }

    /** Whether a value is an operand of {@code println} or of a function of {@code Fmt}. */
    public boolean isPrinted(Node value) {
        return (value.parent.owner().equals("Fmt") || value.parent.calls("Go", "println"))
                && value.parent.isCall()
                && code.classes.name(type(value)).equals("java.lang.Object");
    }

    /** Whether the library keeps only the low 32 bits or fewer of this argument, as it does in storing a small element. */
    public boolean isTruncated(Node argument) {
        Node call = argument.parent;
        if (!call.isLibraryCall()) {
            return false;
        }
        String name = call.name();
        if (name.equals("write") || name.endsWith("Byte") || name.endsWith("Uint16") || name.endsWith("Uint32")) {
            return true;
        }
        boolean stores = name.equals("set")
                ? argument != call.arguments().get(0)
                : call.family().isContainer();
        Node container = name.equals("set") ? call.operands().get(0) : call;
        boolean measures = name.equals("make") || call.ownerFamily().isContainer() && !call.isNamed("set", "append");
        return stores && !measures && code.contents.numberType(container).isNarrow();
    }

    private @Nullable TypeMirror resultType(Node function) {
        if (function.element() instanceof ExecutableElement method) {
            return method.getReturnType();
        }
        TypeElement implemented = function.kind == Kind.LAMBDA_EXPRESSION ? Classes.of(function.type()) : null;
        for (Element member : implemented == null ? List.<Element>of() : implemented.getEnclosedElements()) {
            if (member.getKind() == ElementKind.METHOD
                    && member.getModifiers().contains(Modifier.ABSTRACT)
                    && memberType(function.type(), member) instanceof ExecutableType signature) {
                return signature.getReturnType();
            }
        }
        return null;
    }

    private @Nullable TypeMirror parameterType(Node call, int position) {
        if (position < 0 || !(call.element() instanceof ExecutableElement method)) {
            return null;
        }
        TypeMirror called = call.tree instanceof MethodInvocationTree invocation
                ? code.type(invocation.getMethodSelect())
                : memberType(call.type(), method);
        List<? extends TypeMirror> parameters =
                called instanceof ExecutableType signature ? signature.getParameterTypes() : List.of();
        int last = parameters.size() - 1;
        if (method.isVarArgs() && last >= 0 && position >= last) {
            return parameters.get(last) instanceof ArrayType gathered ? gathered.getComponentType() : null;
        }
        return position <= last ? parameters.get(position) : null;
    }

    private TypeMirror memberType(@Nullable TypeMirror owner, Element member) {
        return owner instanceof DeclaredType declared
                        && owner.getKind() == TypeKind.DECLARED
                        && declared.asElement().equals(member.getEnclosingElement())
                ? code.classes.types.asMemberOf(declared, member)
                : member.asType();
    }
}
