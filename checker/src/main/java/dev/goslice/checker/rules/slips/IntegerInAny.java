package dev.goslice.checker.rules.slips;

import com.google.auto.service.AutoService;
import com.sun.source.tree.Tree.Kind;
import dev.goslice.checker.rules.Rule;
import dev.goslice.checker.rules.SlipRule;
import dev.goslice.checker.slips.Code;
import dev.goslice.checker.slips.Contents;
import dev.goslice.checker.slips.Node;
import dev.goslice.checker.slips.NumberType;
import java.util.List;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

@AutoService(Rule.class)
public final class IntegerInAny extends SlipRule {
    @Override
    public String summary() {
        return "Go's int goes into an any as an Integer, and is looked for as a Long.";
    }

    @Override
    public void inspect(Code code) {
        if (!asksFor(code, "java.lang.Long") || asksFor(code, "java.lang.Integer")) {
            return;
        }
        for (Node call : code.calls("set", "append", "sliceOf")) {
            List<Node> operands = call.operands();
            boolean sets = call.name().equals("set");
            if (call.isLibraryCall() && operands.size() > 1 && holdsAny(code, sets ? operands.get(0) : call)) {
                for (Node stored : operands.subList(sets ? 2 : 1, operands.size())) {
                    check(code, stored.kind == Kind.TYPE_CAST && isAny(code, stored.type()) ? stored.child(0) : stored);
                }
            }
        }
    }

    private void check(Code code, Node value) {
        boolean goInt = value.kind == Kind.INT_LITERAL || code.numbers.of(value).type() == NumberType.LENGTH;
        if (goInt && value.typeKind() == TypeKind.INT) {
            code.report(
                    this,
                    value,
                    "this goes into the any as an Integer, but the code looks for Go's int as a Long; cast it to long, or read it with is and as");
        }
    }

    private static boolean asksFor(Code code, String box) {
        for (Node test : code.all(Kind.INSTANCE_OF, Kind.TYPE_CAST)) {
            for (Node part : test.kind == Kind.TYPE_CAST ? List.of(test) : code.within(test.child(1))) {
                if (part.typeName().equals(box) && isAny(code, test.child(0).type())) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean holdsAny(Code code, Node container) {
        return isAny(code, Contents.elementType(container));
    }

    private static boolean isAny(Code code, @Nullable TypeMirror type) {
        return type != null
                && type.getKind() == TypeKind.DECLARED
                && code.classes.name(type).equals("java.lang.Object");
    }
}
