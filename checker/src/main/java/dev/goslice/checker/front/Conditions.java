package dev.goslice.checker.front;

import static dev.goslice.checker.ir.Instruction.NONE;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BindingPatternTree;
import com.sun.source.tree.InstanceOfTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import dev.goslice.checker.ir.Block;
import dev.goslice.checker.ir.Op;
import javax.lang.model.type.TypeMirror;

/** Lowers boolean expressions to branches that assume what they tested. */
final class Conditions {
    private final Scope scope;

    Conditions(Scope scope) {
        this.scope = scope;
    }

    /** Ends the current block with edges to the two blocks, which the caller starts. */
    void branch(Tree condition, Block whenTrue, Block whenFalse) {
        Tree tree = Syntax.bare(condition);
        switch (tree.getKind()) {
            case LOGICAL_COMPLEMENT -> branch(((UnaryTree) tree).getExpression(), whenFalse, whenTrue);
            case CONDITIONAL_AND, CONDITIONAL_OR -> {
                BinaryTree binary = (BinaryTree) tree;
                Block undecided = new Block();
                boolean and = tree.getKind() == Tree.Kind.CONDITIONAL_AND;
                branch(binary.getLeftOperand(), and ? undecided : whenTrue, and ? whenFalse : undecided);
                scope.out.start(undecided);
                branch(binary.getRightOperand(), whenTrue, whenFalse);
            }
            case LESS_THAN, LESS_THAN_EQUAL, GREATER_THAN, GREATER_THAN_EQUAL, EQUAL_TO, NOT_EQUAL_TO ->
                branchOnComparison((BinaryTree) tree, whenTrue, whenFalse);
            default -> {
                Long constant = scope.unit.integer(tree);
                if (constant != null) {
                    scope.out.jump(constant != 0 ? whenTrue : whenFalse);
                } else {
                    int value = scope.expressions.lower(tree);
                    compare(Tree.Kind.GREATER_THAN, value, scope.out.constant(0), whenTrue, whenFalse);
                }
            }
        }
    }

    private void branchOnComparison(BinaryTree tree, Block whenTrue, Block whenFalse) {
        int left = scope.expressions.lowerBefore(tree.getLeftOperand(), tree.getRightOperand());
        int right = scope.expressions.lower(tree.getRightOperand());
        boolean exact = isComparable(tree.getLeftOperand()) && isComparable(tree.getRightOperand());
        if (!exact || !scope.symbols.isFlat(scope.unit.type(tree.getLeftOperand()))) {
            scope.expressions.use(left, right);
        }
        compare(tree.getKind(), exact ? left : NONE, right, whenTrue, whenFalse);
    }

    private boolean isComparable(Tree operand) {
        TypeMirror type = scope.unit.type(operand);
        return type != null
                && switch (type.getKind()) {
                    case FLOAT, DOUBLE, BOOLEAN, ERROR -> false;
                    default -> true;
                };
    }

    void compare(Tree.Kind relation, int left, int right, Block whenTrue, Block whenFalse) {
        if (left == NONE || right == NONE) {
            scope.out.edge(whenTrue);
            scope.out.jump(whenFalse);
            return;
        }
        switch (relation) {
            case LESS_THAN -> order(left, right, whenTrue, whenFalse);
            case GREATER_THAN -> order(right, left, whenTrue, whenFalse);
            case GREATER_THAN_EQUAL -> order(left, right, whenFalse, whenTrue);
            case LESS_THAN_EQUAL -> order(right, left, whenFalse, whenTrue);
            default -> {
                Block test = scope.out.current();
                boolean equal = relation == Tree.Kind.EQUAL_TO;
                assume(test, Op.ASSUME_EQUAL, left, right, 0, equal ? whenTrue : whenFalse);
                assume(test, Op.ASSUME_UNEQUAL, left, right, 0, equal ? whenFalse : whenTrue);
            }
        }
    }

    private void order(int left, int right, Block whenLess, Block otherwise) {
        Block test = scope.out.current();
        assume(test, Op.ASSUME_AT_MOST, left, right, 1, whenLess);
        assume(test, Op.ASSUME_AT_MOST, right, left, 0, otherwise);
    }

    private void assume(Block test, Op relation, int left, int right, int gap, Block target) {
        Block guard = new Block();
        test.successors.add(guard);
        scope.out.start(guard);
        scope.out.emit(relation, NONE, left, right).number = gap;
        scope.out.jump(target);
    }

    /** The condition as the number 0 or 1. */
    int value(Tree condition) {
        int result = scope.out.temporary();
        Block whenTrue = new Block();
        Block whenFalse = new Block();
        Block done = new Block();
        branch(condition, whenTrue, whenFalse);
        scope.out.start(whenTrue);
        scope.out.emit(Op.CONSTANT, result).number = 1;
        scope.out.jump(done);
        scope.out.start(whenFalse);
        scope.out.emit(Op.CONSTANT, result);
        scope.out.fallInto(done);
        return result;
    }

    int test(InstanceOfTree tree) {
        int value = scope.expressions.lower(tree.getExpression());
        if (tree.getPattern() != null) {
            bind(tree.getPattern(), value);
        }
        return NONE;
    }

    /** Declares a pattern's variables. Those inside a record pattern get values that we know nothing about. */
    void bind(Tree pattern, int value) {
        if (pattern instanceof BindingPatternTree binding) {
            scope.out.emit(Op.MOVE, scope.declare(scope.unit.element(binding.getVariable())), value);
            return;
        }
        boolean wrapsOnePattern = pattern.getKind().name().equals("PATTERN_CASE_LABEL");
        if (!wrapsOnePattern && value != NONE) {
            scope.opaque(pattern, value);
        }
        for (Tree child : Syntax.children(pattern)) {
            bind(child, wrapsOnePattern ? value : NONE);
        }
    }
}
