package dev.goslice.checker.front;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.VariableTree;
import dev.goslice.effects.Operation;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Decides whether the sign of a byte changes the value of the expression around it. */
final class ByteSign {
    private static final int LOW_BYTE = 0xff;

    private final Unit unit;
    private final List<Tree> ancestors;

    /** The last of the ancestors is the byte. */
    ByteSign(Unit unit, List<Tree> ancestors) {
        this.unit = unit;
        this.ancestors = ancestors;
    }

    boolean matters() {
        return matters(ancestors.size() - 1, false);
    }

    /** Follows the value outwards, until the sign's bits are cut off or decide something. */
    private boolean matters(int level, boolean widened) {
        if (level == 0) {
            return widened;
        }
        Tree value = ancestors.get(level);
        Tree parent = ancestors.get(level - 1);
        if (parent instanceof ParenthesizedTree) {
            return matters(level - 1, widened);
        }
        if (parent instanceof ConditionalExpressionTree) {
            return matters(level - 1, widened);
        }
        if (parent instanceof TypeCastTree) {
            return isWide(unit.type(parent)) && matters(level - 1, true);
        }
        if (parent instanceof BinaryTree binary) {
            return mattersIn(binary, value, level - 1, widened);
        }
        if (parent instanceof VariableTree) {
            return isWide(unit.type(parent));
        }
        if (parent instanceof AssignmentTree assignment) {
            return isWide(unit.type(assignment.getVariable()));
        }
        if (parent instanceof CompoundAssignmentTree assignment) {
            return parent.getKind() != Tree.Kind.AND_ASSIGNMENT && isWide(unit.type(assignment.getVariable()));
        }
        if (parent instanceof MethodInvocationTree call) {
            return isWideParameter(
                    call, call.getMethodSelect(), call.getArguments().indexOf(value));
        }
        if (parent instanceof NewClassTree call) {
            return isWideParameter(call, call, call.getArguments().indexOf(value));
        }
        if (parent instanceof ReturnTree || parent instanceof LambdaExpressionTree) {
            return returnsWide(ancestors.get(0));
        }
        return parent instanceof ArrayAccessTree;
    }

    private boolean returnsWide(Tree function) {
        Element method = function instanceof LambdaExpressionTree
                ? unit.symbols.function(unit.symbols.classOf(unit.type(function)))
                : unit.element(function);
        return method instanceof ExecutableElement executable && isWide(executable.getReturnType());
    }

    private boolean mattersIn(BinaryTree binary, Tree value, int level, boolean widened) {
        Tree other = binary.getLeftOperand() == value ? binary.getRightOperand() : binary.getLeftOperand();
        Long constant = unit.integer(other);
        boolean ascii = constant != null && constant >= 0 && constant <= Byte.MAX_VALUE;
        return switch (binary.getKind()) {
            case AND -> constant != null && (constant < 0 || constant > LOW_BYTE) && matters(level, true);
            case EQUAL_TO, NOT_EQUAL_TO -> constant != null && constant > Byte.MAX_VALUE;
            case LESS_THAN, LESS_THAN_EQUAL, GREATER_THAN, GREATER_THAN_EQUAL ->
                constant == null ? !widened : !(ascii && isHalfOfRange(level)) && !isSignTest(binary, constant);
            // Digit and letter arithmetic follows a test that the byte is ASCII.
            case PLUS, MINUS ->
                Syntax.bare(other).getKind() != Tree.Kind.CHAR_LITERAL
                        && isWide(unit.type(binary))
                        && matters(level, true);
            case RIGHT_SHIFT, UNSIGNED_RIGHT_SHIFT -> !isMaskedBelow(level, constant);
            case DIVIDE, REMAINDER -> true;
            default -> matters(level, true);
        };
    }

    /** {@code b < 0} is Java's way to ask for the top bit, and nobody's port of a test on an unsigned byte. */
    private static boolean isSignTest(BinaryTree comparison, long constant) {
        return constant == 0
                && (comparison.getKind() == Tree.Kind.LESS_THAN
                        || comparison.getKind() == Tree.Kind.GREATER_THAN_EQUAL);
    }

    /** In {@code c >= '0' && c <= '9'} a byte with its top bit set is outside the range, signed or not. */
    private boolean isHalfOfRange(int level) {
        if (!(outside(level) instanceof BinaryTree both)) {
            return false;
        }
        for (Tree half : List.of(both.getLeftOperand(), both.getRightOperand())) {
            if (Syntax.bare(half) != ancestors.get(level) && ordersBytes(Syntax.bare(half))) {
                return true;
            }
        }
        return false;
    }

    private boolean ordersBytes(Tree tree) {
        return switch (tree.getKind()) {
            case LESS_THAN, LESS_THAN_EQUAL, GREATER_THAN, GREATER_THAN_EQUAL ->
                !isWideNumber(((BinaryTree) tree).getLeftOperand())
                        || !isWideNumber(((BinaryTree) tree).getRightOperand());
            case CONDITIONAL_AND, CONDITIONAL_OR -> ordersBytes(Syntax.bare(((BinaryTree) tree).getRightOperand()));
            default -> false;
        };
    }

    private boolean isWideNumber(Tree tree) {
        return isWide(unit.type(tree));
    }

    /** Whether a shift's result is masked down to bits that came from the byte itself. */
    private boolean isMaskedBelow(int level, @Nullable Long shift) {
        if (outside(level) instanceof BinaryTree mask && mask.getKind() == Tree.Kind.AND) {
            Long bits = unit.integer(mask.getRightOperand());
            return bits == null || shift == null || bits << shift <= LOW_BYTE;
        }
        return false;
    }

    private @Nullable Tree outside(int level) {
        for (int i = level - 1; i >= 0; i--) {
            if (!(ancestors.get(i) instanceof ParenthesizedTree)) {
                return ancestors.get(i);
            }
        }
        return null;
    }

    private boolean isWideParameter(Tree call, Tree callee, int position) {
        if (position < 0 || !(unit.element(callee) instanceof ExecutableElement method)) {
            return false;
        }
        // The runtime takes a byte to store as an int, and keeps its low bits.
        boolean storesByte = "ByteSlice".equals(unit.typeInfo(call).runtimeName())
                || unit.operation(call) == Operation.SET && position > 0
                || method.getSimpleName().toString().matches("(write|index|lastIndex)Byte|write");
        if (storesByte || method.getParameters().isEmpty()) {
            return false;
        }
        TypeMirror type = method.getParameters()
                .get(Math.min(position, method.getParameters().size() - 1))
                .asType();
        return isWide(type instanceof ArrayType varargs ? varargs.getComponentType() : type);
    }

    private static boolean isWide(@Nullable TypeMirror type) {
        return type != null
                && type.getKind().isPrimitive()
                && type.getKind() != TypeKind.BYTE
                && type.getKind() != TypeKind.BOOLEAN;
    }
}
