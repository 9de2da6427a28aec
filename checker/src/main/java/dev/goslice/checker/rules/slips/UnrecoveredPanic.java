package dev.goslice.checker.rules.slips;

import com.google.auto.service.AutoService;
import com.sun.source.tree.Tree.Kind;
import com.sun.source.tree.TryTree;
import dev.goslice.checker.rules.Rule;
import dev.goslice.checker.rules.SlipRule;
import dev.goslice.checker.slips.Code;
import dev.goslice.checker.slips.Guards;
import dev.goslice.checker.slips.Node;
import dev.goslice.checker.slips.Numbers;
import dev.goslice.checker.slips.Operators;
import dev.goslice.checker.slips.Range;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.UnionType;
import org.jspecify.annotations.Nullable;

@AutoService(Rule.class)
public final class UnrecoveredPanic extends SlipRule {
    private static final Set<String> CATCH_ALL =
            Set.of("java.lang.RuntimeException", "java.lang.Exception", "java.lang.Throwable");

    @Override
    public String summary() {
        return "A catch of GoPanic misses a panic that Go would recover and Java throws as its own exception.";
    }

    @Override
    public void inspect(Code code) {
        for (Node attempt : code.all(Kind.TRY)) {
            Set<String> caught = caught(code, attempt);
            if (!caught.contains("GoPanic") || !Collections.disjoint(caught, CATCH_ALL)) {
                continue;
            }
            for (Node part : code.within(
                    attempt.child(((TryTree) attempt.tree).getResources().size()))) {
                String thrown = part.function() == attempt.function() ? thrownBy(code, part) : null;
                if (thrown != null && !caught.contains("java.lang." + thrown)) {
                    code.report(
                            this,
                            part,
                            "this throws " + thrown
                                    + " where Go panics, and catching GoPanic does not recover from it; catch it too, or use Defer and recover()");
                }
            }
        }
    }

    private static Set<String> caught(Code code, Node attempt) {
        Set<String> caught = new HashSet<>();
        for (Node clause : attempt.children) {
            TypeMirror type = clause.kind == Kind.CATCH ? clause.child(0).type() : null;
            if (type != null && type.getKind() == TypeKind.UNION) {
                for (TypeMirror alternative : ((UnionType) type).getAlternatives()) {
                    caught.add(code.classes.name(alternative));
                }
            } else {
                caught.add(code.classes.name(type));
            }
        }
        return caught;
    }

    private static @Nullable String thrownBy(Code code, Node node) {
        Kind operator = Operators.plain(node.kind);
        if ((operator == Kind.DIVIDE || operator == Kind.REMAINDER) && Numbers.isInteger(node.typeKind())) {
            Range divisor = code.numbers.of(node.child(1));
            return divisor.min() <= 0 && divisor.max() >= 0 && !isTested(code, node.child(1))
                    ? "ArithmeticException"
                    : null;
        }
        boolean asserts = node.kind == Kind.TYPE_CAST
                && node.child(0).typeName().equals("java.lang.Object")
                && !node.typeName().equals("java.lang.Object")
                && node.typeKind() != TypeKind.TYPEVAR;
        return asserts && !isTested(code, node.child(0)) ? "ClassCastException" : null;
    }

    private static boolean isTested(Code code, Node value) {
        for (Node earlier : code.within(value.member)) {
            Kind user = earlier.parent.kind;
            if (earlier.precedes(value)
                    && (user == Kind.INSTANCE_OF || Operators.equates(user) || Operators.orders(user))
                    && Guards.key(earlier).equals(Guards.key(value))) {
                return true;
            }
        }
        return false;
    }
}
