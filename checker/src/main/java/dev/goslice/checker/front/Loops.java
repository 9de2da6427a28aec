package dev.goslice.checker.front;

import static dev.goslice.checker.ir.Instruction.NONE;

import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WhileLoopTree;
import dev.goslice.checker.ir.Block;
import dev.goslice.checker.ir.ElementCopy;
import dev.goslice.checker.ir.Instruction;
import dev.goslice.checker.ir.Op;
import dev.goslice.effects.Operation;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Lowers the four kinds of loop. */
final class Loops {
    private final Scope scope;

    Loops(Scope scope) {
        this.scope = scope;
    }

    void lower(WhileLoopTree tree, Set<String> labels) {
        scope.loopDepth++;
        lower(tree.getCondition(), tree.getStatement(), List.of(), labels);
        scope.loopDepth--;
    }

    void lower(ForLoopTree tree, Set<String> labels) {
        if (tree.getCondition() != null && !tree.getUpdate().isEmpty()) {
            scope.remarks.countedLoop(tree.getStatement());
        }
        scope.loopDepth++;
        int outerVariables = scope.out.markVariables();
        scope.statements.lowerAll(tree.getInitializer());
        int ownVariables = scope.out.markVariables();
        int header = scope.out.body.blocks.size();
        lower(tree.getCondition(), tree.getStatement(), tree.getUpdate(), labels);
        noteRange(scope.out.body.blocks.subList(header, scope.out.body.blocks.size() - 1));
        if (scope.out.markVariables() == ownVariables) {
            scope.out.releaseVariables(outerVariables);
        }
        scope.loopDepth--;
    }

    /** {@code for (i = …; i < len(s); i++)} is a range loop too, if its body assigns neither {@code s} nor {@code i}. */
    private void noteRange(List<Block> loop) {
        Instruction length = loop.get(0).instructions.isEmpty()
                ? null
                : loop.get(0).instructions.get(0);
        if (length == null
                || !length.is(Operation.LEN)
                || loop.size() < 2
                || loop.get(1).instructions.isEmpty()) {
            return;
        }
        Instruction test = loop.get(1).instructions.get(0);
        if (test.op != Op.ASSUME_AT_MOST || test.operands[1] != length.target) {
            return;
        }
        Instruction read = null;
        int assignments = 0;
        for (Block block : loop) {
            for (Instruction each : block.instructions) {
                assignments += each.target == length.operands[0] || each.target == test.operands[0] ? 1 : 0;
                if (read == null
                        && each.is(Operation.GET)
                        && Arrays.equals(each.operands, new int[] {length.operands[0], test.operands[0]})) {
                    read = each;
                }
            }
        }
        if (read != null && assignments == 1) {
            read.flags |= Instruction.RANGED;
        }
    }

    private void lower(
            @Nullable ExpressionTree condition,
            StatementTree statement,
            List<? extends StatementTree> updates,
            Set<String> labels) {
        Block header = new Block();
        Block body = new Block();
        Block exit = new Block();
        scope.out.fallInto(header);
        if (condition == null) {
            scope.out.jump(body);
        } else {
            scope.conditions.branch(condition, body, exit);
        }
        scope.out.start(body);
        lowerRound(statement, labels, exit);
        scope.statements.lowerAll(updates);
        scope.out.jump(header);
        scope.out.closeLoop(header, body, exit);
    }

    void lower(DoWhileLoopTree tree, Set<String> labels) {
        Block header = new Block();
        Block exit = new Block();
        scope.loopDepth++;
        scope.out.fallInto(header);
        lowerRound(tree.getStatement(), labels, exit);
        scope.conditions.branch(tree.getCondition(), header, exit);
        scope.out.closeLoop(header, header, exit);
        scope.loopDepth--;
    }

    /** Ranges by index over the value that the expression had when the loop began. */
    void lower(EnhancedForLoopTree tree, Set<String> labels) {
        Emitter out = scope.out;
        Tree subject = tree.getExpression();
        boolean inPlace = scope.unit.operation(subject) == Operation.REFS;
        boolean indexed = false;
        if (Syntax.bare(subject) instanceof MethodInvocationTree call
                && call.getMethodSelect() instanceof MemberSelectTree select) {
            indexed = select.getIdentifier().contentEquals("range")
                    && scope.symbols.isSlice(scope.unit.type(select.getExpression()));
            subject = inPlace || indexed ? select.getExpression() : subject;
        }
        TypeMirror type = scope.unit.type(subject);
        int container = out.temporary();
        scope.assignments.move(container, subject);
        Instruction whole = scope.runtime.builtIn(Operation.READ, tree.getExpression(), type, container);
        whole.site = scope.site(tree.getExpression(), scope.expr(subject));
        int length = scope.runtime.builtIn(Operation.LEN, subject, type, container).target;
        int index = out.constant(0);
        if (scope.symbols.isSlice(type)) {
            scope.remarks.countedLoop(tree.getStatement());
        }

        Block header = new Block();
        Block body = new Block();
        Block exit = new Block();
        scope.loopDepth++;
        out.fallInto(header);
        scope.conditions.compare(Tree.Kind.LESS_THAN, index, length, body, exit);
        out.start(body);
        Instruction read =
                scope.runtime.builtIn(inPlace ? Operation.REF : Operation.GET, subject, type, container, index);
        read.site = whole.site;
        read.number = scope.loopDepth;
        read.flags |= Instruction.RANGED;
        if (indexed) {
            scope.pairs.declareStep(scope.unit.element(tree.getVariable()), read, subject, index);
        } else if (read.has(Instruction.GO_MAP) && !read.has(Instruction.FLAT)) {
            scope.pairs.declareEntry(scope.unit.element(tree.getVariable()), read, subject);
        } else {
            declareElement(tree, read, inPlace ? null : type);
        }
        lowerRound(tree.getStatement(), labels, exit);
        out.emit(Op.ADD, index, index, out.constant(1));
        out.jump(header);
        out.closeLoop(header, body, exit);
        scope.loopDepth--;
    }

    private void declareElement(EnhancedForLoopTree tree, Instruction read, @Nullable TypeMirror copiedFrom) {
        Element variable = scope.unit.element(tree.getVariable());
        int register = scope.declare(variable);
        Instruction move = scope.out.emit(Op.MOVE, register, variable == null ? NONE : read.target);
        if (variable == null || !scope.symbols.isSlice(copiedFrom)) {
            return;
        }
        move.flags |= scope.symbols.isSlice(variable.asType()) ? Instruction.SLICE : 0;
        ElementCopy copy = scope.copies.note(
                register, read, ElementCopy.Kind.RANGE, tree.getExpression(), variable.getSimpleName());
        Set<String> outer = scope.suppressed;
        scope.suppressed = Suppressions.within(variable, outer);
        scope.remarks.range(tree, copiedFrom, copy);
        scope.suppressed = outer;
    }

    private void lowerRound(StatementTree statement, Set<String> labels, Block exit) {
        Block next = new Block();
        scope.jumps.enter(new Jumps.Target(labels, exit, next, false));
        scope.statements.lower(statement);
        scope.jumps.leave();
        scope.out.fallInto(next);
    }
}
