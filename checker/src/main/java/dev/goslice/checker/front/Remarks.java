package dev.goslice.checker.front;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import dev.goslice.checker.ir.ElementCopy;
import dev.goslice.checker.ir.Remark;
import dev.goslice.checker.ir.Remark.Compared;
import dev.goslice.effects.Operation;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Notes what needs types and syntax, but no analysis. */
final class Remarks {
    private final Scope scope;

    /** The variables that still hold the element, the signed byte or the empty slice they were declared with. */
    private final Set<Element> elements = new HashSet<>();

    private final Set<Element> signedBytes = new HashSet<>();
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
        if (isElementRead(operation)) {
            elements.add(variable);
            if (isByte(variable.asType())
                    && call.getMethodSelect() instanceof MemberSelectTree select
                    && holdsUnsignedBytes(scope.unit.type(select.getExpression()))) {
                signedBytes.add(variable);
            }
        } else if (operation == Operation.NIL
                || operation == Operation.MAKE
                        && arguments.size() == 2
                        && Long.valueOf(0).equals(scope.unit.integer(arguments.get(1)))) {
            withoutCapacity.add(variable);
        }
    }

    void reassigned(@Nullable Element variable) {
        withoutCapacity.remove(variable);
    }

    void range(EnhancedForLoopTree loop, Element variable, @Nullable TypeMirror slice, @Nullable ElementCopy copy) {
        elements.add(variable);
        if (holdsUnsignedBytes(slice) && isByte(variable.asType())) {
            signedBytes.add(variable);
        } else if (holdsUnsignedBytes(slice) && variable.asType().getKind().isPrimitive()) {
            add(new Remark.SignedUse(scope.site(loop.getVariable()), false));
        }
        TypeElement elementClass = scope.symbols.classOf(scope.symbols.elementType(slice));
        if (copy != null && elementClass != null) {
            long bytes = scope.unit.structSizes.of(elementClass);
            add(new Remark.RangeOverObjects(scope.site(loop.getExpression()), copy, bytes));
        }
    }

    void variableRead(Element variable) {
        if (!signedBytes.isEmpty() && signedBytes.contains(variable)) {
            signedByteRead();
        }
    }

    void elementRead(@Nullable TypeMirror slice, @Nullable TypeMirror result) {
        if (isByte(result) && holdsUnsignedBytes(slice)) {
            signedByteRead();
        }
    }

    private void signedByteRead() {
        if (!scope.ancestors.isEmpty() && new ByteSign(scope.unit, scope.ancestors).matters()) {
            add(new Remark.SignedUse(scope.site(scope.ancestors.get(scope.ancestors.size() - 1)), true));
        }
    }

    void equality(BinaryTree tree) {
        TypeMirror left = scope.unit.type(tree.getLeftOperand());
        TypeInfo info = scope.symbols.of(left);
        if (info == TypeInfo.NONE || scope.unit.typeInfo(tree.getRightOperand()).kind() != info.kind()) {
            return;
        }
        if (info.kind() == TypeInfo.Kind.SLICE) {
            add(new Remark.IdentityComparison(scope.site(tree), Compared.SLICES));
        } else if (info.runtimeName() != null
                && (info.kind() == TypeInfo.Kind.STRING || info.kind() == TypeInfo.Kind.GO_VALUE)) {
            add(new Remark.IdentityComparison(scope.site(tree), Compared.VALUES));
        } else if ((info.kind() == TypeInfo.Kind.BOX || info.kind() == TypeInfo.Kind.STRING)
                && !isAlwaysInterned(left)
                && (isElement(tree.getLeftOperand()) || isElement(tree.getRightOperand()))) {
            add(new Remark.IdentityComparison(scope.site(tree), Compared.ELEMENTS));
        }
    }

    void equalsCall(Tree call, @Nullable TypeMirror receiver, @Nullable TypeMirror argument) {
        TypeInfo left = scope.symbols.of(receiver);
        TypeInfo right = scope.symbols.of(argument);
        if (left.kind() == TypeInfo.Kind.STRING && right.kind() == TypeInfo.Kind.STRING && left != right) {
            add(new Remark.IdentityComparison(scope.site(call), Compared.KINDS_OF_STRING));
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

    private boolean isElement(Tree tree) {
        return isElementRead(scope.unit.operation(tree)) || elements.contains(scope.unit.element(Syntax.bare(tree)));
    }

    private static boolean isElementRead(@Nullable Operation operation) {
        return operation == Operation.GET || operation == Operation.MAP_GET;
    }

    private boolean isAlwaysInterned(@Nullable TypeMirror type) {
        return isByte(type) || scope.symbols.of(type).key().equals("java.lang.Boolean:");
    }

    private boolean isByte(@Nullable TypeMirror type) {
        return type != null
                && (type.getKind() == TypeKind.BYTE
                        || scope.symbols.of(type).key().equals("java.lang.Byte:"));
    }

    private boolean holdsUnsignedBytes(@Nullable TypeMirror slice) {
        String name = scope.symbols.of(slice).runtimeName();
        return "ByteSlice".equals(name) || "GoSlice".equals(name) && isByte(scope.symbols.elementType(slice));
    }

    private void add(Remark remark) {
        scope.unit.file.remarks.add(remark);
    }
}
