package dev.goslice.checker.front;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import dev.goslice.checker.ir.ElementCopy;
import dev.goslice.checker.ir.Remark;
import dev.goslice.effects.Operation;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Notes what needs types and syntax, but no analysis. */
final class Remarks {
    private final Scope scope;

    /** The variables that still hold the empty slice they were declared with. */
    private final Set<Element> withoutCapacity = new HashSet<>();

    Remarks(Scope scope) {
        this.scope = scope;
    }

    void declared(Element variable, Tree initializer) {
        Operation operation = scope.unit.operation(initializer);
        if (operation == null) {
            return;
        }
        MethodInvocationTree call = (MethodInvocationTree) Syntax.bare(initializer);
        List<? extends Tree> arguments = call.getArguments();
        if (operation == Operation.NIL
                || operation == Operation.MAKE
                        && arguments.size() == 2
                        && Long.valueOf(0).equals(scope.unit.integer(arguments.get(1)))) {
            withoutCapacity.add(variable);
        }
    }

    void reassigned(@Nullable Element variable) {
        withoutCapacity.remove(variable);
    }

    void range(EnhancedForLoopTree loop, @Nullable TypeMirror slice, @Nullable ElementCopy copy) {
        TypeElement elementClass = scope.symbols.classOf(scope.symbols.elementType(slice));
        if (copy != null && elementClass != null) {
            long bytes = scope.unit.structSizes.of(elementClass);
            add(new Remark.RangeOverObjects(scope.site(loop.getExpression()), copy, bytes));
        }
    }

    /** Looks at the statements that every round of the loop runs. */
    void countedLoop(StatementTree body) {
        if (withoutCapacity.isEmpty()) {
            return;
        }
        for (StatementTree statement : body instanceof BlockTree block ? block.getStatements() : List.of(body)) {
            if (statement instanceof IfTree) {
                return;
            }
            if (statement instanceof ExpressionStatementTree expression
                    && expression.getExpression() instanceof AssignmentTree assignment
                    && scope.unit.operation(assignment.getExpression()) == Operation.APPEND
                    && scope.assignments.feedsItself(assignment.getVariable(), assignment.getExpression())) {
                Element element = scope.unit.element(assignment.getVariable());
                Scope.Variable variable = scope.local(element);
                if (variable != null && variable.loopDepth() == scope.loopDepth && withoutCapacity.remove(element)) {
                    add(new Remark.GrowthFromNothing(
                            scope.site(assignment.getExpression(), scope.expr(assignment.getVariable()))));
                }
            }
        }
    }

    private void add(Remark remark) {
        scope.unit.file.remarks.add(remark);
    }
}
