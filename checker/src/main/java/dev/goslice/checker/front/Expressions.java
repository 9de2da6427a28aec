package dev.goslice.checker.front;

import static dev.goslice.checker.ir.Instruction.NONE;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.InstanceOfTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import dev.goslice.checker.ir.Block;
import dev.goslice.checker.ir.Instruction;
import dev.goslice.checker.ir.Op;
import dev.goslice.effects.Operation;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Lowers expressions to the register that holds their value. */
final class Expressions {
    /** Larger constants are hashes or masks, not lengths, and would overflow the arithmetic on lengths. */
    private static final long LARGEST_CONSTANT = 1L << 32;

    private final Scope scope;

    Expressions(Scope scope) {
        this.scope = scope;
    }

    int lower(Tree tree) {
        return switch (tree.getKind()) {
            case IDENTIFIER, MEMBER_SELECT -> lowerName(tree);
            case METHOD_INVOCATION -> scope.calls.lower((MethodInvocationTree) tree);
            case NEW_CLASS -> scope.calls.lower((NewClassTree) tree);
            case PARENTHESIZED -> lower(((ParenthesizedTree) tree).getExpression());
            case TYPE_CAST -> lowerCast((TypeCastTree) tree);
            case ASSIGNMENT -> scope.assignments.lower((AssignmentTree) tree);
            case PREFIX_INCREMENT, PREFIX_DECREMENT, POSTFIX_INCREMENT, POSTFIX_DECREMENT ->
                scope.assignments.lower((UnaryTree) tree);
            case CONDITIONAL_EXPRESSION -> lowerChoice((ConditionalExpressionTree) tree);
            case SWITCH_EXPRESSION -> scope.switches.lower((SwitchExpressionTree) tree);
            case CONDITIONAL_AND,
                    CONDITIONAL_OR,
                    LOGICAL_COMPLEMENT,
                    LESS_THAN,
                    LESS_THAN_EQUAL,
                    GREATER_THAN,
                    GREATER_THAN_EQUAL,
                    EQUAL_TO,
                    NOT_EQUAL_TO -> scope.conditions.value(tree);
            case INSTANCE_OF -> scope.conditions.test((InstanceOfTree) tree);
            case LAMBDA_EXPRESSION -> scope.closures.lower((LambdaExpressionTree) tree, null, null);
            case MEMBER_REFERENCE -> scope.closures.lower((MemberReferenceTree) tree, null, null);
            case ARRAY_ACCESS -> lowerElement((ArrayAccessTree) tree);
            case NEW_ARRAY -> lowerArray((NewArrayTree) tree);
            case NULL_LITERAL -> scope.out.value(Op.NULL).target;
            default -> lowerOperator(tree);
        };
    }

    /** Lowers an operand so that its value survives an assignment in the next one. */
    int lowerBefore(Tree tree, @Nullable Tree next) {
        int value = lower(tree);
        Tree later = next == null ? null : Syntax.bare(next);
        boolean assigns = later instanceof AssignmentTree
                || later instanceof CompoundAssignmentTree
                || later instanceof UnaryTree;
        return assigns && value != NONE ? scope.out.value(Op.MOVE, value).target : value;
    }

    /** Notes that two objects are compared, which looks at neither's elements. */
    void use(int left, int right) {
        scope.out.emit(Op.COMPARE, NONE, left, right);
    }

    private int lowerOperator(Tree tree) {
        if (tree instanceof LiteralTree literal) {
            return constant(literal.getValue());
        }
        if (tree instanceof CompoundAssignmentTree assignment) {
            return scope.assignments.lower(assignment);
        }
        if (tree instanceof BinaryTree binary) {
            int left = lowerBefore(binary.getLeftOperand(), binary.getRightOperand());
            return arithmetic(tree, tree, left, lower(binary.getRightOperand()));
        }
        if (tree instanceof UnaryTree unary) {
            int operand = lower(unary.getExpression());
            return tree.getKind() == Tree.Kind.UNARY_MINUS && isInteger(scope.unit.type(tree))
                    ? scope.out.value(Op.SUBTRACT, scope.out.constant(0), operand).target
                    : NONE;
        }
        scope.out.body.incomplete = true;
        return NONE;
    }

    /** Applies the operator of a binary or compound expression; {@code typed} has the result's type. */
    int arithmetic(Tree tree, Tree typed, int left, int right) {
        Op op = switch (tree.getKind()) {
            case PLUS, PLUS_ASSIGNMENT -> Op.ADD;
            case MINUS, MINUS_ASSIGNMENT -> Op.SUBTRACT;
            case MULTIPLY, MULTIPLY_ASSIGNMENT -> Op.MULTIPLY;
            case DIVIDE, DIVIDE_ASSIGNMENT -> Op.DIVIDE;
            default -> null;
        };
        TypeMirror type = scope.unit.type(typed);
        if (op == Op.ADD && (type == null || !type.getKind().isPrimitive())) {
            return scope.opaque(tree, left, right);
        }
        return op == null || left == NONE || right == NONE || !isInteger(type)
                ? NONE
                : scope.out.value(op, left, right).target;
    }

    private static boolean isInteger(@Nullable TypeMirror type) {
        return type != null && (type.getKind() == TypeKind.INT || type.getKind() == TypeKind.LONG);
    }

    private int constant(@Nullable Object value) {
        if (value instanceof String text) {
            return scope.out.named(Op.TEXT, text);
        }
        Long number = Unit.asInteger(value);
        return number == null || number > LARGEST_CONSTANT || number < -LARGEST_CONSTANT
                ? NONE
                : scope.out.constant(number);
    }

    private int lowerCast(TypeCastTree tree) {
        int value = lower(tree.getExpression());
        TypeMirror type = scope.unit.type(tree);
        return type != null && type.getKind().isPrimitive() && !isInteger(type) ? NONE : value;
    }

    private int lowerName(Tree tree) {
        Element element = scope.unit.element(tree);
        Tree qualifier = tree instanceof MemberSelectTree select ? select.getExpression() : null;
        if (!(element instanceof VariableElement variable)) {
            boolean unresolved = element == null || element.asType().getKind() == TypeKind.ERROR;
            return unresolved && qualifier != null ? scope.opaque(tree, lower(qualifier)) : NONE;
        }
        Object constant = variable.getConstantValue();
        if (constant != null) {
            return constant(constant);
        }
        if (!variable.getKind().isField()) {
            return scope.read(variable);
        }
        String name = variable.getSimpleName().toString();
        if (name.equals("this") || name.equals("super")) {
            return scope.self(tree instanceof IdentifierTree ? scope.owner : Symbols.declaring(variable));
        }
        if (name.equals("class")) {
            return NONE;
        }
        TypeMirror qualifierType = qualifier == null ? null : scope.unit.type(qualifier);
        if (qualifier != null && qualifierType != null && qualifierType.getKind() == TypeKind.ARRAY) {
            return scope.runtime.builtIn(Operation.LEN, tree, null, lower(qualifier)).target;
        }
        if (scope.symbols.of(variable.asType()).kind() == TypeInfo.Kind.GO_TYPE) {
            return NONE;
        }
        Instruction load = scope.out.value(Op.LOAD, holder(tree, variable));
        load.name = scope.symbols.key(variable);
        load.flags |= scope.assignments.isUpdating(tree) ? Instruction.UPDATING : 0;
        load.flags |= scope.symbols.isFlat(variable.asType()) ? Instruction.FLAT_VALUE : 0;
        load.flags |= scope.symbols.of(variable.asType()).kind() == TypeInfo.Kind.GO_VALUE ? Instruction.FIXED : 0;
        if (StructSizes.isNested(scope.symbols, variable)) {
            load.flags |= Instruction.STRUCTS;
            if (!scope.out.body.nestedStructs.contains(load.name)) {
                scope.out.body.nestedStructs.add(load.name);
            }
        }
        load.site = scope.site(tree);
        return load.target;
    }

    /** The object that holds the field which a name refers to. */
    int holder(Tree name, Element field) {
        if (field.getModifiers().contains(Modifier.STATIC)) {
            return scope.globals();
        }
        if (name instanceof MemberSelectTree select) {
            return lower(select.getExpression());
        }
        return field.getEnclosingElement() instanceof TypeElement owner ? scope.self(owner) : NONE;
    }

    private int lowerChoice(ConditionalExpressionTree tree) {
        int result = scope.out.temporary();
        Block whenTrue = new Block();
        Block whenFalse = new Block();
        Block done = new Block();
        scope.conditions.branch(tree.getCondition(), whenTrue, whenFalse);
        scope.out.start(whenTrue);
        scope.assignments.move(result, tree.getTrueExpression());
        scope.out.jump(done);
        scope.out.start(whenFalse);
        scope.assignments.move(result, tree.getFalseExpression());
        scope.out.fallInto(done);
        return result;
    }

    private int lowerElement(ArrayAccessTree tree) {
        int array = lower(tree.getExpression());
        int index = lower(tree.getIndex());
        return scope.symbols.isFlat(scope.unit.type(tree))
                ? NONE
                : scope.runtime.builtIn(
                                Operation.MAP_GET,
                                tree,
                                null,
                                array,
                                scope.entryKeys.key(tree.getIndex(), index, false))
                        .target;
    }

    private int lowerArray(NewArrayTree tree) {
        for (ExpressionTree dimension : tree.getDimensions()) {
            lower(dimension);
        }
        int array = scope.out.value(Op.NEW).target;
        if (tree.getInitializers() != null) {
            for (ExpressionTree element : tree.getInitializers()) {
                if (scope.unit.integer(element) == null) {
                    int mark = scope.out.markTemporaries();
                    scope.jdk.insert(element, array, lower(element));
                    scope.out.releaseTemporaries(mark);
                }
            }
        }
        return array;
    }
}
