package dev.goslice.checker.front;

import static dev.goslice.checker.ir.Instruction.NONE;

import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.Tree;
import dev.goslice.checker.ir.Block;
import dev.goslice.checker.ir.Op;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Lowers switch statements and expressions. */
final class Switches {
    /** The path that matches no case learns that only of this many constants. */
    private static final int CONSTANTS_RULED_OUT = 4;

    private final Scope scope;

    Switches(Scope scope) {
        this.scope = scope;
    }

    void lower(SwitchTree tree) {
        Block exit = new Block();
        boolean exhaustive = false;
        for (CaseTree clause : tree.getCases()) {
            exhaustive |= clause.getExpressions().isEmpty();
        }
        int selector = scope.expressions.lower(tree.getExpression());
        Block dispatch = scope.out.current();
        if (!exhaustive) {
            enterUnmatched(dispatch, selector, tree.getCases(), exit);
        }
        scope.jumps.enter(new Jumps.Target(Set.of(), exit, null, false));
        lowerCases(dispatch, selector, tree.getCases(), exit, false);
    }

    int lower(SwitchExpressionTree tree) {
        Block exit = new Block();
        int result = scope.out.temporary();
        int selector = scope.expressions.lower(tree.getExpression());
        scope.jumps.enter(new Jumps.SwitchValue(result, exit));
        lowerCases(scope.out.current(), selector, tree.getCases(), exit, true);
        return result;
    }

    private void lowerCases(Block dispatch, int selector, List<? extends CaseTree> cases, Block exit, boolean yields) {
        scope.out.stop();
        for (CaseTree clause : cases) {
            Block entry = new Block();
            scope.out.jump(entry);
            if (clause.getExpressions().isEmpty()) {
                enterUnmatched(dispatch, selector, cases, entry);
            }
            for (ExpressionTree label : clause.getExpressions()) {
                enter(dispatch, Op.ASSUME_EQUAL, selector, List.of(label), entry);
            }
            scope.out.start(entry);
            lowerPatterns(selector, clause);
            Tree body = clause.getBody();
            if (body == null) {
                scope.statements.lowerAll(clause.getStatements());
            } else if (body instanceof ExpressionTree && yields) {
                scope.jumps.yieldValue(body);
            } else if (body instanceof ExpressionTree) {
                scope.statements.discard(body);
            } else {
                scope.statements.lower(body);
            }
            if (body != null) {
                scope.out.jump(exit);
            }
        }
        scope.jumps.leave();
        scope.out.fallInto(exit);
    }

    private void enterUnmatched(Block dispatch, int selector, List<? extends CaseTree> cases, Block target) {
        List<ExpressionTree> labels = new ArrayList<>();
        for (int i = 0; i < cases.size() && labels.size() < CONSTANTS_RULED_OUT; i++) {
            labels.addAll(cases.get(i).getExpressions());
        }
        enter(
                dispatch,
                Op.ASSUME_UNEQUAL,
                selector,
                labels.subList(0, Math.min(labels.size(), CONSTANTS_RULED_OUT)),
                target);
    }

    /** Adds a way to the target on which the selector is compared with each label that is a number. */
    private void enter(Block dispatch, Op relation, int selector, List<ExpressionTree> labels, Block target) {
        Block guard = new Block();
        dispatch.successors.add(guard);
        scope.out.start(guard);
        for (ExpressionTree label : labels) {
            Long constant = selector == NONE ? null : scope.unit.integer(label);
            if (constant != null) {
                int mark = scope.out.markTemporaries();
                scope.out.emit(relation, NONE, selector, scope.out.constant(constant));
                scope.out.releaseTemporaries(mark);
            }
        }
        scope.out.jump(target);
    }

    // Java 17's API has no names for patterns and guards, so they are found among the children.
    private void lowerPatterns(int selector, CaseTree clause) {
        if (!clause.getExpressions().isEmpty()) {
            return;
        }
        for (Tree child : Syntax.children(clause)) {
            if (child instanceof ExpressionTree guard && child != clause.getBody()) {
                scope.expressions.lower(guard);
            } else if (child != clause.getBody() && !(child instanceof StatementTree)) {
                scope.conditions.bind(child, selector == NONE ? scope.out.constant(0) : selector);
            }
        }
    }
}
