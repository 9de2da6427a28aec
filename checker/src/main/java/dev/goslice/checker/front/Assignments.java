package dev.goslice.checker.front;

import static dev.goslice.checker.ir.Instruction.NONE;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import dev.goslice.checker.ir.Expr;
import dev.goslice.checker.ir.Instruction;
import dev.goslice.checker.ir.Op;
import dev.goslice.effects.Operation;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Lowers declarations and assignments to variables, fields and array elements. */
final class Assignments {
    private final Scope scope;

    /** The field whose next value is being computed. */
    private @Nullable Tree updated;

    /** The latest expression whose value nobody takes. */
    @Nullable
    Tree discarded;

    /** Where an assignment goes: a variable's register, or an object with a field or an index. */
    private record Place(Tree tree, int register, @Nullable String field, int index) {}

    Assignments(Scope scope) {
        this.scope = scope;
    }

    void declare(VariableTree tree) {
        Element variable = scope.unit.element(tree);
        Tree initializer = tree.getInitializer();
        int component = initializer == null ? NONE : scope.pairs.component(initializer);
        if (component != NONE
                && variable != null
                && scope.symbols.of(variable.asType()).kind() == TypeInfo.Kind.OTHER) {
            scope.alias(variable, component);
            return;
        }
        int register = scope.declare(variable);
        if (initializer == null) {
            return;
        }
        Set<String> outer = scope.suppressed;
        if (variable != null && !tree.getModifiers().getAnnotations().isEmpty()) {
            scope.suppressed = Suppressions.within(variable, outer);
        }
        int value = scope.expressions.lower(initializer);
        Instruction producer = scope.out.producerOf(value);
        move(register, value, initializer);
        if (producer != null && producer.site != null && variable != null) {
            producer.destination = scope.unit.expr(tree, tree.getName().toString(), true);
            producer.flags |= isWaiver(tree.getName().toString()) ? Instruction.WAIVED : 0;
            scope.copies.note(register, producer, initializer, tree.getName());
            if (producer.is(Operation.MAP_LOOKUP) && !producer.name.isEmpty()) {
                scope.pairs.addLookup(variable, register, producer, initializer);
            }
            scope.remarks.declared(variable, initializer);
        }
        scope.suppressed = outer;
    }

    /** Java has {@code _} only from version 22 on. */
    private static boolean isWaiver(String variable) {
        return variable.isEmpty() || variable.startsWith("unused") || variable.startsWith("ignored");
    }

    void move(int register, Tree value) {
        move(register, scope.expressions.lower(value), value);
    }

    private void move(int register, int value, Tree source) {
        Instruction move = scope.out.emit(Op.MOVE, register, value);
        if (scope.symbols.isSlice(scope.unit.type(source))) {
            move.flags |= Instruction.SLICE;
            move.site = scope.site(source, scope.expr(source));
        } else if (!scope.symbols.isFlat(scope.unit.type(source))) {
            move.flags |= Instruction.OBJECT;
        }
    }

    int lower(AssignmentTree tree) {
        Place place = place(tree.getVariable());
        Tree outer = updated;
        updated = place.field() == null ? null : place.tree();
        int value = scope.expressions.lower(tree.getExpression());
        updated = outer;
        Instruction producer = scope.out.producerOf(value);
        if (producer != null && producer.has(Instruction.SLICE) && producer.site != null) {
            producer.destination = scope.expr(tree.getVariable());
            if (feedsItself(place.tree(), tree.getExpression())) {
                boolean local = place.field() == null && !(place.tree() instanceof ArrayAccessTree);
                scope.out.flagChain(producer, local ? Instruction.REASSIGNS_LOCAL : Instruction.REASSIGNS_SHARED);
            }
        }
        if (producer != null && place.field() == null && place.tree() instanceof IdentifierTree variable) {
            scope.copies.assigned(place.register(), producer, tree.getExpression(), variable.getName());
        }
        return assign(tree, place, value, tree.getExpression());
    }

    /** Whether the expression is a call that takes the place, or a chain of calls that starts with it. */
    boolean feedsItself(Tree place, Tree expression) {
        if (!(Syntax.bare(expression) instanceof MethodInvocationTree call)) {
            return false;
        }
        if (call.getMethodSelect() instanceof MemberSelectTree select
                && (scope.unit.samePlace(place, select.getExpression())
                        || feedsItself(place, select.getExpression()))) {
            return true;
        }
        for (Tree argument : call.getArguments()) {
            if (scope.unit.samePlace(place, argument) || feedsItself(place, argument)) {
                return true;
            }
            if (scope.unit.operation(call) != null) {
                break;
            }
        }
        return false;
    }

    int lower(CompoundAssignmentTree tree) {
        Place place = place(tree.getVariable());
        int old = read(place, tree);
        int operand = scope.expressions.lower(tree.getExpression());
        return assign(tree, place, scope.expressions.arithmetic(tree, tree.getVariable(), old, operand), tree);
    }

    int lower(UnaryTree tree) {
        Tree.Kind kind = tree.getKind();
        boolean postfix = kind == Tree.Kind.POSTFIX_INCREMENT || kind == Tree.Kind.POSTFIX_DECREMENT;
        boolean up = kind == Tree.Kind.POSTFIX_INCREMENT || kind == Tree.Kind.PREFIX_INCREMENT;
        Place place = place(tree.getExpression());
        int old = scope.out.value(Op.MOVE, read(place, tree)).target;
        int next = scope.out.value(Op.ADD, old, scope.out.constant(up ? 1 : -1)).target;
        assign(tree, place, next, tree);
        return postfix ? old : next;
    }

    boolean isUpdating(Tree field) {
        return updated != null && scope.unit.samePlace(updated, field);
    }

    private Place place(Tree target) {
        Tree tree = Syntax.bare(target);
        if (tree instanceof ArrayAccessTree access) {
            int array = scope.expressions.lower(access.getExpression());
            int index = scope.expressions.lower(access.getIndex());
            boolean flat = scope.symbols.isFlat(scope.unit.type(tree));
            return new Place(tree, array, null, flat ? index : scope.entryKeys.key(access.getIndex(), index, true));
        }
        Element element = scope.unit.element(tree);
        if (element != null && element.getKind().isField()) {
            int holder = scope.expressions.holder(tree, element);
            if (tree instanceof MemberSelectTree select) {
                holder = scope.copies.ownRegisterIfCopy(holder, select.getExpression());
            }
            return new Place(tree, holder, scope.symbols.key(element), NONE);
        }
        Scope.Variable variable = scope.local(element);
        if (variable == null) {
            scope.out.body.incomplete = true;
            return new Place(tree, scope.out.temporary(), null, NONE);
        }
        scope.remarks.reassigned(element);
        scope.copies.forget(variable.register());
        scope.pairs.reassigned(element);
        return new Place(tree, variable.register(), null, NONE);
    }

    /** The old value counts as looked at if the update itself is used as a value, as in {@code at(next++)}. */
    private int read(Place place, Tree update) {
        if (place.field() == null) {
            return place.tree() instanceof ArrayAccessTree ? NONE : place.register();
        }
        Instruction load = scope.out.value(Op.LOAD, place.register());
        load.name = place.field();
        load.flags |= Instruction.FLAT_VALUE;
        load.flags |= update == discarded ? Instruction.UPDATING : 0;
        load.site = scope.site(place.tree());
        return load.target;
    }

    private int assign(Tree tree, Place place, int value, Tree source) {
        TypeMirror type = scope.unit.type(place.tree());
        if (!scope.symbols.isSlice(type) && Unit.isName(place.tree())) {
            scope.entryKeys.assigned(
                    place.tree() instanceof MemberSelectTree field
                            ? field.getIdentifier()
                            : Syntax.quote(place.tree()));
        }
        if (place.field() != null) {
            Expr holder = place.tree() instanceof MemberSelectTree select ? scope.expr(select.getExpression()) : null;
            store(tree, place.register(), place.field(), value, holder, source);
        } else if (!(place.tree() instanceof ArrayAccessTree access)) {
            move(place.register(), value, source);
        } else if (!scope.symbols.isFlat(type)) {
            scope.runtime.builtIn(Operation.MAP_SET, tree, null, place.register(), place.index(), value).site =
                    scope.site(tree, scope.expr(access.getExpression()), null, scope.expr(source));
        }
        return value;
    }

    void store(Tree tree, int object, String field, int value, @Nullable Expr holder, @Nullable Tree source) {
        boolean slice = source != null && scope.symbols.isSlice(scope.unit.type(source));
        Instruction store = scope.out.emit(Op.STORE, NONE, object, value);
        store.name = field;
        store.flags |= slice ? Instruction.SLICE : 0;
        store.flags |= source != null && scope.symbols.isFlat(scope.unit.type(source)) ? Instruction.FLAT_VALUE : 0;
        store.site = scope.site(tree, holder, slice && source != null ? scope.expr(source) : null);
    }
}
