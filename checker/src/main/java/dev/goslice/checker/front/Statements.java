package dev.goslice.checker.front;

import com.sun.source.tree.AssertTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.BreakTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ContinueTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.SynchronizedTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.tree.YieldTree;
import dev.goslice.checker.ir.Block;
import dev.goslice.checker.ir.Instruction;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Lowers statements. */
final class Statements {
    private final Scope scope;

    Statements(Scope scope) {
        this.scope = scope;
    }

    void lower(Tree tree) {
        lower(tree, Set.of());
    }

    private void lower(Tree tree, Set<String> labels) {
        int mark = scope.out.markTemporaries();
        int variables = scope.out.markVariables();
        Tree.Kind kind = tree.getKind();
        switch (kind) {
            case BLOCK -> lowerAll(((BlockTree) tree).getStatements());
            case VARIABLE -> {
                scope.assignments.declare((VariableTree) tree);
                scope.jumps.mayThrow();
            }
            case EXPRESSION_STATEMENT -> {
                discard(((ExpressionStatementTree) tree).getExpression());
                scope.jumps.mayThrow();
            }
            case IF -> lowerIf((IfTree) tree);
            case FOR_LOOP -> scope.loops.lower((ForLoopTree) tree, labels);
            case ENHANCED_FOR_LOOP -> scope.loops.lower((EnhancedForLoopTree) tree, labels);
            case WHILE_LOOP -> scope.loops.lower((WhileLoopTree) tree, labels);
            case DO_WHILE_LOOP -> scope.loops.lower((DoWhileLoopTree) tree, labels);
            case LABELED_STATEMENT -> lowerLabelled((LabeledStatementTree) tree, labels);
            case SWITCH -> scope.switches.lower((SwitchTree) tree);
            case TRY -> scope.jumps.lowerTry((TryTree) tree);
            case BREAK -> scope.jumps.breakOrContinue(((BreakTree) tree).getLabel(), false);
            case CONTINUE -> scope.jumps.breakOrContinue(((ContinueTree) tree).getLabel(), true);
            case YIELD -> scope.jumps.yieldValue(((YieldTree) tree).getValue());
            case RETURN -> scope.jumps.returnValue(tree, ((ReturnTree) tree).getExpression());
            case THROW -> {
                scope.opaque(tree, scope.expressions.lower(((ThrowTree) tree).getExpression()));
                scope.jumps.throwNow();
            }
            case ASSERT -> lowerAssert((AssertTree) tree);
            case SYNCHRONIZED -> {
                scope.expressions.lower(((SynchronizedTree) tree).getExpression());
                scope.out.locks++;
                lower(((SynchronizedTree) tree).getBlock());
                scope.out.locks--;
            }
            case CLASS, INTERFACE, ENUM, RECORD -> scope.closures.declareClass((ClassTree) tree);
            case EMPTY_STATEMENT -> {}
            default -> scope.out.body.incomplete = true;
        }
        scope.out.releaseTemporaries(mark);
        // A pattern in the condition of any other statement can declare a variable for those that follow.
        if (kind == Tree.Kind.BLOCK || kind == Tree.Kind.ENHANCED_FOR_LOOP) {
            scope.out.releaseVariables(variables);
        }
    }

    void lowerAll(List<? extends StatementTree> statements) {
        for (StatementTree statement : statements) {
            lower(statement);
        }
    }

    /** Evaluates an expression whose value nobody takes. */
    void discard(Tree expression) {
        scope.assignments.discarded = expression;
        Instruction call = scope.out.producerOf(scope.expressions.lower(expression));
        if (call != null && expression.getKind() == Tree.Kind.METHOD_INVOCATION) {
            call.flags |= Instruction.STATEMENT;
        }
    }

    private void lowerIf(IfTree tree) {
        Block then = new Block();
        Block otherwise = new Block();
        Block done = tree.getElseStatement() == null ? otherwise : new Block();
        scope.conditions.branch(tree.getCondition(), then, otherwise);
        scope.out.start(then);
        lower(tree.getThenStatement());
        if (tree.getElseStatement() != null) {
            scope.out.jump(done);
            scope.out.start(otherwise);
            lower(tree.getElseStatement());
        }
        scope.out.fallInto(done);
    }

    private void lowerAssert(AssertTree tree) {
        Block holds = new Block();
        Block fails = new Block();
        scope.conditions.branch(tree.getCondition(), holds, fails);
        scope.out.start(fails);
        if (tree.getDetail() != null) {
            scope.opaque(tree, scope.expressions.lower(tree.getDetail()));
        }
        scope.jumps.throwNow();
        scope.out.start(holds);
    }

    private void lowerLabelled(LabeledStatementTree tree, Set<String> outerLabels) {
        Set<String> labels = new HashSet<>(outerLabels);
        labels.add(tree.getLabel().toString());
        Block exit = new Block();
        scope.jumps.enter(new Jumps.Target(labels, exit, null, true));
        lower(tree.getStatement(), labels);
        scope.jumps.leave();
        scope.out.fallInto(exit);
    }
}
