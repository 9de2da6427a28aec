package dev.goslice.checker.slips;

import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree.Kind;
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
