package dev.goslice.cli.fix;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.expr.VariableDeclarationExpr;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import java.util.Optional;

/**
 * Whether an index or key, written again further down, still has the value that it had. That of
 * {@code frames.ref(len(frames) - 1)} has not, once something has been appended.
 */
final class Stability {
    private final Syntax syntax;
    private final Node original;
    private final Node scope;
    private final int end;

    private Stability(Syntax syntax, Node original, Node later) {
        this.syntax = syntax;
        this.original = original;
        // All of a loop around the later place can run in between.
        Node stretch = later;
        while (!stretch.getParentNode().orElseThrow().isAncestorOf(original)) {
            stretch = stretch.getParentNode().orElseThrow();
        }
        scope = stretch.getParentNode().orElseThrow();
        end = syntax.end(stretch);
    }

    static boolean argumentsHold(Syntax syntax, Expression original, Node later) {
        Stability stability = new Stability(syntax, original, later);
        return syntax.start(original) < syntax.start(later)
                && original.findAll(MethodCallExpr.class).stream()
                        .flatMap(call -> call.getArguments().stream())
                        .flatMap(argument -> argument.findAll(Expression.class).stream())
                        .allMatch(stability::holds);
    }

    private boolean holds(Expression part) {
        if (part instanceof NameExpr name) {
            return isLocalOrFinal(name) && scope.stream().noneMatch(node -> isBetween(node) && assigns(node, name));
        }
        return part.isLiteralExpr()
                || part.isBinaryExpr()
                || part.isUnaryExpr()
                || part.isEnclosedExpr()
                || part.isCastExpr();
    }

    private boolean isBetween(Node node) {
        return node.getRange().isPresent() && syntax.start(node) >= syntax.end(original) && syntax.end(node) <= end;
    }

    private static boolean assigns(Node node, NameExpr name) {
        return node instanceof AssignExpr assignment && assignment.getTarget().equals(name)
                || node instanceof UnaryExpr unary
                        && Expressions.hasEffect(unary)
                        && unary.getExpression().equals(name);
    }

    /** Any call may change a field. */
    private boolean isLocalOrFinal(NameExpr name) {
        for (Optional<Node> outer = name.getParentNode();
                outer.isPresent();
                outer = outer.get().getParentNode()) {
            for (Node child : outer.get().getChildNodes()) {
                Node declaration = child instanceof ExpressionStmt statement ? statement.getExpression() : child;
                if (declaration instanceof FieldDeclaration field && declares(field, name)) {
                    return field.isFinal();
                }
                boolean local = declaration instanceof VariableDeclarationExpr && declares(declaration, name)
                        || declaration instanceof Parameter parameter
                                && parameter.getName().equals(name.getName());
                if (local && syntax.start(declaration) < syntax.start(name)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean declares(Node declaration, NameExpr name) {
        return declaration.getChildNodes().stream()
                .anyMatch(child -> child instanceof VariableDeclarator variable
                        && variable.getName().equals(name.getName()));
    }
}
