package dev.goslice.checker.rules.slips;

import com.google.auto.service.AutoService;
import com.sun.source.tree.Tree.Kind;
import dev.goslice.checker.finding.Edit;
import dev.goslice.checker.rules.Rule;
import dev.goslice.checker.rules.SlipRule;
import dev.goslice.checker.slips.Classes;
import dev.goslice.checker.slips.Code;
import dev.goslice.checker.slips.Family;
import dev.goslice.checker.slips.Guards;
import dev.goslice.checker.slips.Node;
import dev.goslice.checker.slips.Numbers;
import dev.goslice.checker.slips.Slip;
import dev.goslice.checker.slips.Structs;
import dev.goslice.checker.slips.Variables;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;

@AutoService(Rule.class)
public final class ValueIdentity extends SlipRule {
    private static final Set<String> BOXES = Set.of(
            "java.lang.Long",
            "java.lang.Integer",
            "java.lang.Short",
            "java.lang.Double",
            "java.lang.Float",
            "java.lang.String",
            "java.lang.Object");

    @Override
    public String summary() {
        return "Slices, GoStrings, structs or boxed elements are compared by identity, where Go compares values.";
    }

    @Override
    public void inspect(Code code) {
        for (Node comparison : code.claims.trials(code.all(Kind.EQUAL_TO, Kind.NOT_EQUAL_TO))) {
            Node left = comparison.child(0);
            Node right = comparison.child(1);
            if (Classes.of(left.type()) != null && Classes.of(right.type()) != null && !isShortcut(code, comparison)) {
                identity(code, comparison, left, right);
            }
        }
        for (Node call : code.claims.trials(code.calls("equals"))) {
            if (call.operands().size() == 2) {
                equalsCall(code, call, call.operands().get(0), call.operands().get(1));
            }
        }
        for (Node call :
                code.claims.trials(code.calls("get", "getOrDefault", "containsKey", "contains", "remove", "indexOf"))) {
            search(code, call);
        }
        for (Node call : code.claims.trials(code.calls("hashCode", "identityHashCode"))) {
            if (call.member.name().equals("hashCode")
                    && isIdentityHash(code, call)
                    && comparesGoValues(code, call.member.parent)) {
                code.report(
                        this,
                        call,
                        "this hash differs from object to object, so equal values miss each other as keys; hash only what equals compares");
            }
        }
    }

    private void identity(Code code, Node comparison, Node left, Node right) {
        String message;
        if (left.family() == Family.SLICE && right.family() == Family.SLICE) {
            if (!isSentinel(left) && !isSentinel(right)) {
                code.report(
                        this,
                        comparison,
                        "this compares two slice headers by identity; use Slices.equal, or isNil() to test for nil");
            }
            return;
        } else if (left.family() == right.family()
                        && (left.family() == Family.STRING
                                || left.family() == Family.ARRAY
                                        && !code.structs.hasPointersTo(left.type())
                                        && !isPointer(left)
                                        && !isPointer(right))
                || isValueRecord(code, left) && !isSentinel(left) && isValueRecord(code, right) && !isSentinel(right)) {
            message = "this compares two objects by identity, where Go compares their contents; use equals";
        } else if (BOXES.contains(left.typeName())
                && left.typeName().equals(right.typeName())
                && (isElement(code, left) || isElement(code, right))
                && !isSentinelObject(left)
                && !isSentinelObject(right)) {
            message =
                    "this compares an element by identity, where Go compares its value; use equals, or at for a number";
        } else {
            if (code.structs.isCopy(left)
                    || code.structs.isCopy(right)
                    || isStructVariable(code, left) && isStructVariable(code, right)) {
                code.report(
                        this,
                        comparison,
                        "this compares two structs by identity, where Go compares their fields; use equal(a, b)");
            }
            return;
        }
        // Either side may be null, for which == is safe and equals is not.
        code.report(this, comparison, message).fix("Use equals", new Edit.UseEquals(comparison.span()), false);
    }

    private void equalsCall(Code code, Node call, Node left, Node right) {
        if (areKindsOfString(left.typeName(), right.typeName())) {
            Slip slip =
                    code.report(this, call, "a GoString never equals a String; compare their text with GoString.is");
            if (call.receiver() == left && left.family() == Family.STRING && right.kind == Kind.STRING_LITERAL) {
                slip.fix("Use is", new Edit.Rename(call.span(), "is"), true);
            }
        } else if (left.typeName().equals("java.lang.Long")
                && Numbers.javaType(right) == TypeKind.INT
                && isElement(code, left)) {
            code.report(this, call, "a Long never equals an Integer; read the element with at, and use ==");
        } else if (left.family() == Family.FOREIGN
                && !code.classes.overridesEquals(Classes.of(left.type()))
                && (code.structs.isCopy(left) || code.structs.isCopy(right) || code.structs.isMutableValue(left))) {
            code.report(
                    this,
                    call,
                    "this class has no equals of its own, so this compares two structs by identity; use equal(a, b)");
        }
    }

    /** Java's collections take any object to look for. */
    private void search(Code code, Node call) {
        Node collection =
                call.owner().startsWith("java.util.") && !call.arguments().isEmpty() ? call.receiver() : null;
        if (collection == null
                || !(collection.type() instanceof DeclaredType type)
                || type.getTypeArguments().isEmpty()) {
            return;
        }
        Node sought = call.arguments().get(0);
        if (areKindsOfString(code.classes.name(type.getTypeArguments().get(0)), sought.typeName())) {
            code.report(
                    this,
                    call,
                    "a GoString never equals a String, so this finds nothing; convert it with string(s) or toString()");
        } else if (sought.family() == Family.FOREIGN
                && code.structs.isCopy(sought)
                && !code.classes.overridesEquals(Classes.of(sought.type()))) {
            code.report(
                    this,
                    call,
                    "a copy of a struct equals no other object, so this finds nothing; use a GoMap, which compares keys by their fields");
        }
    }

    /** In {@code a == b || a.equals(b)} identity is only a quick way out. */
    private static boolean isShortcut(Code code, Node comparison) {
        if (comparison.member.name().equals("equals")
                && (comparison.child(0).isThis() || comparison.child(1).isThis())) {
            return true;
        }
        Node condition = comparison;
        while (condition.parent.kind
                == (comparison.kind == Kind.EQUAL_TO ? Kind.CONDITIONAL_OR : Kind.CONDITIONAL_AND)) {
            condition = condition.parent;
        }
        for (Node part : code.within(condition)) {
            if (part.isCall()
                    && part.isNamed("equals", "equal", "is")
                    && part.operands().size() == 2) {
                String first = Guards.key(part.operands().get(0));
                if (first.equals(Guards.key(comparison.child(0))) || first.equals(Guards.key(comparison.child(1)))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean isValueRecord(Code code, Node node) {
        TypeElement type = Classes.of(node.type());
        return type != null
                && type.getKind() == ElementKind.RECORD
                && (code.structs.isOnlyValue(node.type())
                        || code.classes.inherits(node.type(), "GoError") && !Structs.mayBePointer(node.type()));
    }

    /** A struct that is made here or nested in another, and so is no pointer that came from elsewhere. */
    private static boolean isStructVariable(Code code, Node node) {
        boolean nested = node.isField()
                && !isPointer(node)
                && code.structs.isFieldOfStruct(node.element())
                && !node.owner().equals(node.typeName());
        return code.structs.isMutableValue(node) && (nested || code.sources.resolve(node).kind == Kind.NEW_CLASS);
    }

    /** An element, or a {@code String} that stands for a Go string. */
    private static boolean isElement(Code code, Node node) {
        Node root = code.sources.roots(node).get(0);
        boolean text = node.typeName().equals("java.lang.String");
        return code.contents.containerOf(root) != null
                || text
                        && (root.calls("GoString", "toString")
                                || code.structs.isFieldOfStruct(node.isField() ? node.element() : null));
    }

    private static boolean isSentinel(Node node) {
        Element field = node.isField() ? node.element() : null;
        return field != null && field.getModifiers().containsAll(Set.of(Modifier.STATIC, Modifier.FINAL));
    }

    private static boolean isSentinelObject(Node node) {
        return isSentinel(node) && node.typeName().equals("java.lang.Object");
    }

    private static boolean isPointer(Node node) {
        Element variable = Variables.of(node);
        // A global that can be assigned again is a pointer: a value would be overwritten in place.
        boolean repointed = variable != null && variable.getModifiers().contains(Modifier.STATIC) && !isSentinel(node);
        return repointed
                || Classes.isAnnotated(variable, "Pointer")
                || node.isLibraryCall() && node.isNamed("ref", "view", "arrayView");
    }

    private static boolean areKindsOfString(String first, String second) {
        return first.equals("GoString") && second.equals("java.lang.String")
                || first.equals("java.lang.String") && second.equals("GoString");
    }

    private static boolean isIdentityHash(Code code, Node call) {
        Node subject = call.operands().isEmpty() ? call : call.operands().get(0);
        return call.owner().equals("java.lang.System")
                ? subject.isThis() || subject.family().hasZeroObject()
                : call.owner().equals("java.lang.Object")
                        && (subject.name().equals("super")
                                || code.structs.isMutableValue(subject) && !isPointer(subject));
    }

    private static boolean comparesGoValues(Code code, Node type) {
        for (Node member : type.children) {
            for (Node part : member.kind == Kind.METHOD && member.name().equals("equals")
                    ? code.within(member)
                    : List.<Node>of()) {
                if (part.isLibraryCall()) {
                    return true;
                }
            }
        }
        return false;
    }
}
