package dev.goslice.cli.fix;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import dev.goslice.checker.finding.Edit;
import dev.goslice.checker.finding.Finding;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Finds code that does the same as the code that a fix mends, but has no finding. The checker may just be unable to see
 * where its result goes. The fix would then end the only warning, and leave the overwrite.
 */
final class Siblings {
    private final Syntax syntax;
    private final Set<Integer> mended = new HashSet<>();

    /** The appends that extend a field into some other place. */
    private final Map<String, List<Node>> forksByField = new HashMap<>();

    Siblings(Syntax syntax, List<Finding> findings) {
        this.syntax = syntax;
        for (Finding finding : findings) {
            mended.add(finding.span().start());
            finding.fixes().stream()
                    .flatMap(fix -> fix.edits().stream())
                    .filter(Edit.Wrap.class::isInstance)
                    .forEach(wrap -> mended.add(((Edit.Wrap) wrap).expression().start()));
        }
        for (MethodCallExpr call : syntax.unit().findAll(MethodCallExpr.class)) {
            baseOf(call)
                    .filter(base -> !mended.contains(syntax.start(call)) && !mended.contains(syntax.start(base)))
                    .filter(base -> !isStoredBack(call, base))
                    .flatMap(Siblings::fieldOf)
                    .ifPresent(field -> forksByField
                            .computeIfAbsent(field, key -> new ArrayList<>())
                            .add(call));
        }
    }

    boolean wouldBeHiddenBy(Candidate candidate) {
        Node finding = syntax.around(candidate.finding().span());
        return candidate.fix().edits().stream()
                .anyMatch(edit -> edit instanceof Edit.Wrap wrap
                        && syntax.around(wrap.expression()) instanceof Expression slice
                        && (isForkedElsewhere(slice) || hasTwinView(slice, finding)));
    }

    /** Within one method the checker sees every fork. */
    private boolean isForkedElsewhere(Expression slice) {
        Node member = Syntax.memberAround(slice);
        return fieldOf(slice).map(forksByField::get).orElse(List.of()).stream()
                .anyMatch(fork -> !member.isAncestorOf(fork));
    }

    /** A helper may hand out views from several places, of which the finding in its caller names only one. */
    private boolean hasTwinView(Expression slice, Node finding) {
        Node helper = Syntax.memberAround(slice);
        return slice instanceof MethodCallExpr view
                && isView(view)
                && !helper.isAncestorOf(finding)
                && helper.findAll(MethodCallExpr.class).stream()
                        .anyMatch(other -> isView(other)
                                && other.getScope().equals(view.getScope())
                                && !mended.contains(syntax.start(other))
                                && !(other.getParentNode().orElseThrow() instanceof AssignExpr));
    }

    private static boolean isView(MethodCallExpr call) {
        return List.of("to", "from", "slice").contains(call.getNameAsString());
    }

    private static Optional<Expression> baseOf(MethodCallExpr call) {
        if (!List.of("append", "appendAll").contains(call.getNameAsString())) {
            return Optional.empty();
        }
        return call.getScope()
                .filter(scope -> !scope.toString().endsWith("Go"))
                .or(() -> call.getArguments().getFirst());
    }

    private static boolean isStoredBack(MethodCallExpr call, Expression base) {
        Node value = call;
        while (value.getParentNode().orElseThrow() instanceof MethodCallExpr outer
                && baseOf(outer).isPresent()) {
            value = outer;
        }
        return value.getParentNode().orElseThrow() instanceof AssignExpr assignment
                && fieldOf(assignment.getTarget()).equals(fieldOf(base))
                && ownerOf(assignment.getTarget()).equals(ownerOf(base));
    }

    private static String ownerOf(Expression field) {
        return field.isFieldAccessExpr() ? field.asFieldAccessExpr().getScope().toString() : "this";
    }

    private static Optional<String> fieldOf(Expression variable) {
        if (variable.isFieldAccessExpr()) {
            return Optional.of(variable.asFieldAccessExpr().getNameAsString());
        }
        return variable.toNameExpr()
                .map(name -> name.getNameAsString())
                .filter(name -> !Syntax.declaresLocal(Syntax.memberAround(variable), name));
    }
}
