package dev.goslice.cli.fix;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import java.util.Set;

/** Questions about an expression that its syntax answers. */
final class Expressions {
    private static final Set<String> READERS =
            Set.of("get", "at", "ref", "len", "cap", "slice", "from", "to", "string", "length", "charAt", "substring");

    private Expressions() {}

    /** Whether {@code .method()} can follow without parentheses. */
    static boolean isPrimary(Expression e) {
        return isVariable(e)
                || e.isMethodCallExpr()
                || e.isEnclosedExpr()
                || e.isObjectCreationExpr()
                || e.isThisExpr()
                || e.isStringLiteralExpr();
    }

    static boolean isVariable(Expression e) {
        return e.isNameExpr() || e.isFieldAccessExpr() || e.isArrayAccessExpr();
    }

    /** Whether a fix may write the expression a second time: {@code counts[i++]} and {@code next()} it may not. */
    static boolean isRepeatable(Expression e) {
        return e.stream().noneMatch(Expressions::hasEffect);
    }

    static boolean hasEffect(Node node) {
        return node instanceof AssignExpr
                || node instanceof ObjectCreationExpr
                || node instanceof MethodCallExpr call && !READERS.contains(call.getNameAsString())
                || node instanceof UnaryExpr unary && unary.getOperator().name().endsWith("CREMENT");
    }
}
