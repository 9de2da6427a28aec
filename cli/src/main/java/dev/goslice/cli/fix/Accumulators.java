package dev.goslice.cli.fix;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithBody;
import java.util.List;

/** Recognises the slice that a loop builds up, where a clip or a clone would copy all of it each time round. */
final class Accumulators {
    private Accumulators() {}

    /** Whether the expression carries a variable from one round to the next, as in {@code s = append(s, x)}. */
    static boolean carries(Expression expression) {
        AssignExpr assignment = null;
        for (Node node = expression;
                node.getParentNode().isPresent();
                node = node.getParentNode().orElseThrow()) {
            if (assignment == null && node instanceof AssignExpr found) {
                assignment = found;
            } else if (assignment != null && (node instanceof NodeWithBody<?> || node instanceof LambdaExpr)) {
                Expression target = assignment.getTarget();
                return expression.stream().anyMatch(part -> part.equals(target) && !isEmptied(part))
                        && node.findAll(VariableDeclarator.class).stream()
                                .noneMatch(
                                        variable -> variable.getNameAsString().equals(rootOf(target)));
            }
        }
        return false;
    }

    private static boolean isEmptied(Node slice) {
        return slice.getParentNode().orElseThrow() instanceof MethodCallExpr call
                && List.of("to", "slice").contains(call.getNameAsString())
                && call.getArguments().stream()
                        .allMatch(bound -> bound.toString().equals("0"));
    }

    private static String rootOf(Expression variable) {
        return variable.isFieldAccessExpr()
                ? rootOf(variable.asFieldAccessExpr().getScope())
                : variable.toString();
    }
}
