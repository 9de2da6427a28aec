package dev.goslice.checker.rules.slips;

import com.google.auto.service.AutoService;
import com.sun.source.tree.Tree.Kind;
import dev.goslice.checker.rules.Rule;
import dev.goslice.checker.rules.SlipRule;
import dev.goslice.checker.slips.Code;
import dev.goslice.checker.slips.Node;
import dev.goslice.checker.slips.Numbers;
import dev.goslice.checker.slips.Operators;
import dev.goslice.checker.slips.Range;
import dev.goslice.checker.slips.Targets;
import java.util.List;
import javax.lang.model.type.TypeKind;

@AutoService(Rule.class)
public final class NegativeLiteral extends SlipRule {
    @Override
    public String summary() {
        return "A literal such as 0xBB67AE85 is a negative int in Java, where Go's constant is positive.";
    }

    @Override
    public void inspect(Code code) {
        for (Node literal : code.all(Kind.INT_LITERAL)) {
            if (code.isWrappedLiteral(literal) && shows(code, literal)) {
                code.report(
                        this,
                        literal,
                        "this literal is a negative int in Java, where Go's is positive; make it a long by adding L, without a cast to int");
            }
        }
    }

    private static boolean shows(Code code, Node literal) {
        Node value = literal.parent.kind == Kind.TYPE_CAST ? literal.parent : literal;
        Node holder = value.parent;
        List<Node> uses = holder.kind == Kind.VARIABLE
                        && code.variables.definitions(holder.element()).size() == 1
                ? code.variables.uses(holder.element())
                : List.of(value);
        for (Node use : uses) {
            if (showsAt(code, Targets.outer(use))) {
                return true;
            }
        }
        return false;
    }

    private static boolean showsAt(Code code, Node value) {
        Node user = value.parent;
        if (user.isLibraryCall()) {
            return code.targets.isPrinted(value)
                    || code.targets.typeKind(value) == TypeKind.LONG && !code.targets.isTruncated(value);
        }
        boolean compares = Operators.orders(user.kind) || Operators.equates(user.kind);
        if (!compares && !Operators.computes(user.kind)
                || Operators.shifts(Operators.plain(user.kind))
                || Numbers.widthOf(user) != TypeKind.LONG) {
            return false;
        }
        Range other = code.numbers.of(value.sibling());
        if (!other.type().isGo() || compares) {
            return other.type().isGo();
        }
        if (Operators.plain(user.kind) == Kind.AND) {
            return other.min() < 0 || other.max() > Numbers.MAX_UINT32;
        }
        for (Node end : code.targets.ends(user)) {
            if (!code.targets.keepsLowBits(end)) {
                return true;
            }
        }
        return false;
    }
}
