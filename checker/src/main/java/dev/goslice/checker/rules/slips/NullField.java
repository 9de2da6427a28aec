package dev.goslice.checker.rules.slips;

import com.google.auto.service.AutoService;
import dev.goslice.checker.rules.Rule;
import dev.goslice.checker.rules.SlipRule;
import dev.goslice.checker.slips.Classes;
import dev.goslice.checker.slips.Code;
import dev.goslice.checker.slips.Construction;
import dev.goslice.checker.slips.Family;
import dev.goslice.checker.slips.Node;
import javax.lang.model.element.Element;

@AutoService(Rule.class)
public final class NullField extends SlipRule {
    @Override
    public String summary() {
        return "A field that Go would start as nil or empty is left null.";
    }

    @Override
    public void inspect(Code code) {
        Construction construction = new Construction(code);
        for (Node read : code.claims.trials(construction.readsFromNew())) {
            if (construction.findsNull(read) && needsValue(code, read)) {
                code.report(
                        this, read, read.quoted() + " is still null here, where Go has its zero value" + advice(read));
            }
        }
        for (Node field : code.claims.trials(construction.blankFields)) {
            if (field.family() != Family.FOREIGN && needsValue(code, field) && construction.staysNull(field)) {
                code.report(
                        this, field, "this field starts as null, where Go starts it at its zero value" + advice(field));
            }
        }
    }

    /** Whether Go has a value in a field of this type, and the code does not reckon with null there. */
    private static boolean needsValue(Code code, Node field) {
        Element element = field.element();
        return element != null
                && (field.family().hasZeroObject()
                        || field.typeName().equals("java.lang.String") && code.structs.isFieldOfStruct(element)
                        || Classes.of(field.type()) != element.getEnclosingElement()
                                && code.structs.isMutableValue(field))
                && !code.nulls.isExpectedIn(element);
    }

    private static String advice(Node field) {
        return "; give '" + field.name() + "' an initializer, such as " + zero(field);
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
