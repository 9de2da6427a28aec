package dev.goslice.checker.rules.slips;

import com.google.auto.service.AutoService;
import com.sun.source.tree.Tree.Kind;
import dev.goslice.checker.rules.Rule;
import dev.goslice.checker.rules.SlipRule;
import dev.goslice.checker.slips.Classes;
import dev.goslice.checker.slips.Code;
import dev.goslice.checker.slips.Family;
import dev.goslice.checker.slips.Guards;
import dev.goslice.checker.slips.Node;
import dev.goslice.checker.slips.Targets;
import dev.goslice.checker.slips.Variables;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

@AutoService(Rule.class)
public final class NullForNil extends SlipRule {
    @Override
    public String summary() {
        return "Java's null stands where Go has a nil slice or map, or an empty string.";
    }

    @Override
    public void inspect(Code code) {
        for (Node literal : code.claims.trials(code.all(Kind.NULL_LITERAL))) {
            Node value = Targets.outer(literal);
            Family family = code.classes.family(code.targets.type(value));
            if (family.hasZeroObject() && isUnexpected(code, value)) {
                String zero = family == Family.SLICE
                        ? "nil(type)"
                        : family == Family.MAP ? "nilMap(keyType, valueType)" : "GoString.EMPTY";
                code.report(
                        this, literal, "null throws as soon as it is used, where Go's zero value works; use " + zero);
            }
        }
        for (Node value : code.claims.trials(code.nulls.compared)) {
            if (isNeverNull(code, value) && !isDefensive(code, value)) {
                String advice = value.family() == Family.SLICE || value.family() == Family.MAP
                        ? "test for Go's nil with isNil()"
                        : "ask whether the map has a key with has or lookup";
                code.report(this, value.parent, value.quoted() + " is never null; " + advice);
            }
        }
    }

    private static boolean isUnexpected(Code code, Node value) {
        Node user = value.parent;
        Element receiver = code.targets.receiver(value);
        if (user.kind == Kind.TYPE_CAST
                || user.isCall() && user.owner().startsWith("java.")
                || code.nulls.isExpectedIn(receiver)) {
            return false;
        }
        List<Node> reads = code.targets.localReads(value);
        if (reads == null) {
            // A record's constructor has a parameter for each field, and the tests are of the field.
            return receiver == null
                    || user.kind != Kind.NEW_CLASS
                    || !code.nulls.isExpectedIn(Variables.field(Classes.of(user.type()), receiver.getSimpleName()));
        }
        for (Node definition : code.variables.definitions(receiver)) {
            if (definition != user && mayAlwaysReplace(definition, user)) {
                return false;
            }
        }
        return !reads.isEmpty();
    }

    /** A null that only satisfies javac is replaced in a {@code try}, or in every branch of a choice. */
    private static boolean mayAlwaysReplace(Node definition, Node placeholder) {
        for (Node outer = definition; !outer.contains(placeholder); outer = outer.parent) {
            if (outer.kind == Kind.TRY
                    || outer.kind == Kind.SWITCH
                    || outer.kind == Kind.LABELED_STATEMENT
                    || outer.kind == Kind.DO_WHILE_LOOP
                    || outer.kind == Kind.IF && outer.children.size() == 3
                    || outer.kind == Kind.WHILE_LOOP && outer.child(0).kind == Kind.BOOLEAN_LITERAL) {
                return true;
            }
        }
        return false;
    }

    private static boolean isNeverNull(Code code, Node value) {
        boolean hasNil = value.family() == Family.SLICE || value.family() == Family.MAP;
        boolean plain = value.family() == Family.STRING
                || value.typeName().equals("java.lang.String")
                || value.typeName().equals("java.lang.Boolean")
                || code.classes.inherits(value.type(), "java.lang.Number")
                || code.structs.isOnlyValue(value.type());
        if (!hasNil && !plain) {
            return false;
        }
        for (Node step : code.sources.trail(value)) {
            if (Classes.isAnnotated(step.isLibraryCall() ? null : step.element(), "Nullable")
                    || step.isField() && mayBeUnset(code, step.element())) {
                return false;
            }
        }
        for (Node root : code.sources.roots(value)) {
            Node container = code.contents.containerOf(root);
            boolean parameter = root.kind == Kind.VARIABLE && root.parent.kind == Kind.METHOD;
            boolean made = container != null
                    || parameter
                    || root.isLibraryCall() && !root.owner().equals("Ptr");
            if (hasNil ? !made : container == null || container.family() != Family.MAP) {
                return false;
            }
        }
        return true;
    }

    private static boolean mayBeUnset(Code code, @Nullable Element field) {
        Node declaration = code.variables.declaration(field);
        return field == null
                || declaration == null
                || declaration.children.isEmpty() && !field.getModifiers().contains(Modifier.FINAL);
    }

    /** Java code guards itself against null callers, by throwing or by testing for nil or emptiness as well. */
    private static boolean isDefensive(Code code, Node value) {
        Node condition = value.parent;
        while (condition.parent.kind == Kind.CONDITIONAL_OR || condition.parent.kind == Kind.CONDITIONAL_AND) {
            condition = condition.parent;
        }
        for (Node part : code.within(condition)) {
            if (part.isLibraryCall()
                    && part.isNamed("isNil", "len")
                    && Guards.key(part.operands().get(0)).equals(Guards.key(value))) {
                return true;
            }
        }
        Node choice = condition.parent;
        for (Node part : choice.kind == Kind.IF || choice.kind == Kind.CONDITIONAL_EXPRESSION
                ? code.within(choice.child(1))
                : List.<Node>of()) {
            if (part.kind == Kind.THROW && part.child(0).owner().startsWith("java.")
                    || part.calls("Go", "nil")
                    || part.calls("Go", "nilMap")) {
                return value.isLocal() && code.sources.resolve(value) == value;
            }
        }
        return choice.kind == Kind.ASSERT;
    }
}
