package dev.goslice.checker.rules.slips;

import com.google.auto.service.AutoService;
import com.sun.source.tree.Tree.Kind;
import dev.goslice.checker.finding.Edit;
import dev.goslice.checker.rules.Rule;
import dev.goslice.checker.rules.SlipRule;
import dev.goslice.checker.slips.Code;
import dev.goslice.checker.slips.Node;
import dev.goslice.checker.slips.Numbers;
import dev.goslice.checker.slips.Operators;
import dev.goslice.checker.slips.SignBits;
import dev.goslice.checker.slips.Slip;
import javax.lang.model.type.TypeKind;

@AutoService(Rule.class)
public final class SignedByte extends SlipRule {
    @Override
    public String summary() {
        return "A byte element is widened or compared as signed, where Go's is unsigned.";
    }

    @Override
    public void inspect(Code code) {
        for (Node read : code.all(Kind.METHOD_INVOCATION, Kind.IDENTIFIER, Kind.MEMBER_SELECT)) {
            if (Numbers.javaType(read) == TypeKind.BYTE && SignBits.matter(code, read)) {
                boolean neverEqual = Operators.equates(read.parent.kind)
                        && code.numbers.of(read.sibling()).isConstant();
                report(code, read).fix("Read it as unsigned", new Edit.Unsigned(read.span()), neverEqual);
            }
        }
        for (Node loop : code.all(Kind.ENHANCED_FOR_LOOP)) {
            Node variable = loop.child(0);
            if (Numbers.javaType(variable) != TypeKind.BYTE && SignBits.matter(code, variable)) {
                report(code, variable);
            }
        }
    }

    private Slip report(Code code, Node place) {
        return code.report(
                this,
                place,
                "this byte is negative from 128 up, where Go's runs to 255; read it with at, or use Byte.toUnsignedInt");
    }
}
