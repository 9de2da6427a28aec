package dev.goslice.cli.fix;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.ForEachStmt;
import dev.goslice.checker.finding.Edit;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Looks around a finding for signs that the code relies on what the fix would remove. A rule knows that an append
 * overwrites something or that a write is lost, but a correct program can do both on purpose.
 */
final class Intent {
    private static final List<String> CUTS = List.of("to", "slice");

    private final Syntax syntax;
    private final Node finding;
    private final Node member;

    private Intent(Syntax syntax, Node finding) {
        this.syntax = syntax;
        this.finding = finding;
        member = Syntax.memberAround(finding);
    }

    static boolean allows(Syntax syntax, Candidate candidate) {
        Intent intent = new Intent(syntax, syntax.around(candidate.finding().span()));
        return candidate.fix().edits().stream().noneMatch(intent::speaksAgainst);
    }

    private boolean speaksAgainst(Edit edit) {
        if (edit instanceof Edit.Wrap wrap) {
            Node wrapped = syntax.around(wrap.expression());
            return wrap.function().equals("clip") ? isCutShort(wrapped) : isWrittenThrough(wrapped);
        }
        if (edit instanceof Edit.AssignBack assign) {
            // append(s, x); s = s.to(len(s) + 1);
            return callsOn(syntax.around(assign.target()).toString(), CUTS).anyMatch(this::comesLater);
        }
        if (edit instanceof Edit.StoreBack store) {
            // The append only worked out how long the slice would be.
            return callsOn(store.variable(), List.of("len", "cap")).anyMatch(this::comesLater);
        }
        if (edit instanceof Edit.CallOn refs) {
            return givesValueFromCopy() || passesCopyOnEarlier(syntax.around(refs.expression()));
        }
        return edit instanceof Edit.Rename && givesValueFromCopy();
    }

    /** Appending to {@code buffer.to(n)} is the usual way to write into the rest of {@code buffer}. */
    private static boolean isCutShort(Node slice) {
        return Stream.concat(Stream.of(slice), valuesOf(slice))
                .flatMap(Node::stream)
                .anyMatch(part -> part instanceof MethodCallExpr call && CUTS.contains(call.getNameAsString()));
    }

    /** All that the member assigns to this variable. */
    private static Stream<Expression> valuesOf(Node variable) {
        return Syntax.memberAround(variable).stream()
                .flatMap(node -> valueStoredBy(node, variable.toString()).stream());
    }

    private static Optional<Expression> valueStoredBy(Node node, String variable) {
        if (node instanceof VariableDeclarator declared
                && declared.getNameAsString().equals(variable)) {
            return declared.getInitializer();
        }
        return node instanceof AssignExpr assignment
                        && assignment.getTarget().toString().equals(variable)
                ? Optional.of(assignment.getValue())
                : Optional.empty();
    }

    /** A write through a view is meant for the original, and would not reach it through a clone. */
    private static boolean isWrittenThrough(Node view) {
        return view.getParentNode().orElseThrow() instanceof VariableDeclarator variable
                && callsIn(Syntax.memberAround(view), variable.getNameAsString(), List.of("set", "ref", "refs", "copy"))
                        .findAny()
                        .isPresent();
    }

    /** {@code sum += copy.next()} changes the copy only to see what it would return. */
    private boolean givesValueFromCopy() {
        Node parent = finding.getParentNode().orElseThrow();
        return finding instanceof MethodCallExpr call
                && !(parent instanceof ExpressionStmt)
                && !call.getNameAsString().startsWith("append");
    }

    /** The write may be meant for the place that the loop's copy went to, and not for the element. */
    private boolean passesCopyOnEarlier(Node ranged) {
        return ranged.getParentNode().orElseThrow() instanceof ForEachStmt loop
                && loop.findAll(MethodCallExpr.class).stream()
                        .anyMatch(call -> syntax.end(call) <= syntax.start(finding)
                                && call.getArguments()
                                        .contains(new NameExpr(
                                                loop.getVariableDeclarator().getNameAsString())));
    }

    private Stream<MethodCallExpr> callsOn(String slice, List<String> methods) {
        return callsIn(member, slice, methods);
    }

    /** Both {@code slice.len()} and {@code len(slice)}. */
    private static Stream<MethodCallExpr> callsIn(Node member, String slice, List<String> methods) {
        return member.findAll(MethodCallExpr.class).stream()
                .filter(call -> methods.contains(call.getNameAsString())
                        && Stream.concat(
                                        call.getScope().stream(),
                                        call.getArguments().stream().limit(1))
                                .anyMatch(operand -> operand.toString().equals(slice)));
    }

    private boolean comesLater(Node node) {
        return syntax.start(node) >= syntax.end(finding);
    }
}
