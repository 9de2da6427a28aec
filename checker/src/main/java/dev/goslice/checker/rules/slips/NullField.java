package dev.goslice.checker.rules.slips;

import com.google.auto.service.AutoService;
import com.sun.source.tree.Tree.Kind;
import dev.goslice.checker.rules.Rule;
import dev.goslice.checker.rules.SlipRule;
import dev.goslice.checker.slips.Classes;
import dev.goslice.checker.slips.Code;
import dev.goslice.checker.slips.Construction;
import dev.goslice.checker.slips.Family;
import dev.goslice.checker.slips.Node;
import java.util.HashSet;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;

@AutoService(Rule.class)
public final class NullField extends SlipRule {
    @Override
    public String summary() {
        return "A field that Go would start as nil or empty is left null.";
    }

    @Override
    public void inspect(Code code) {
        Construction construction = new Construction(code);
        for (Node field : code.all(Kind.VARIABLE)) {
            if (!startsNull(code, field)) {
                continue;
            }
            String advice = "; give " + field.quoted() + " an initializer, such as " + zero(field);
            Set<Node> reportedIn = new HashSet<>();
            for (Node read : code.variables.uses(field.element())) {
                if (construction.isReadFromNew(read) && reportedIn.add(read.member)) {
                    code.report(
                            this, read, read.quoted() + " is still null here, where Go has its zero value" + advice);
                }
            }
            if (reportedIn.isEmpty() && field.family() != Family.FOREIGN && construction.staysNull(field)) {
                code.report(this, field, "this field starts as null, where Go starts it at its zero value" + advice);
            }
        }
    }

    private static boolean startsNull(Code code, Node field) {
        Element element = field.member == field && field.children.isEmpty() ? field.element() : null;
        // An annotation may mean a pointer, or that a framework sets the field.
        return element != null
                && !element.getModifiers().contains(Modifier.FINAL)
                && (field.family().hasZeroObject()
                        || field.typeName().equals("java.lang.String") && code.structs.isFieldOfStruct(element)
                        || code.structs.isMutableValue(field)
                                && Classes.of(field.type()) != element.getEnclosingElement())
                && element.getAnnotationMirrors().isEmpty()
                && !code.nulls.isExpectedIn(element);
    }

    private static String zero(Node field) {
        return switch (field.family()) {
            case SLICE -> "nil(type)";
            case MAP -> "nilMap(keyType, valueType)";
            case STRING -> "GoString.EMPTY";
            case ARRAY -> "an array of zeros";
            default -> field.typeName().equals("java.lang.String") ? "\"\"" : "a new struct";
        };
    }
}
