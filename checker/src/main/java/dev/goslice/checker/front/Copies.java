package dev.goslice.checker.front;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.Tree;
import dev.goslice.checker.ir.ElementCopy;
import dev.goslice.checker.ir.Instruction;
import dev.goslice.checker.ir.Op;
import dev.goslice.effects.Operation;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Notes which variables hold a copy of a struct. */
final class Copies {
    private final Scope scope;

    Copies(Scope scope) {
        this.scope = scope;
    }

    /** Gives an element that is changed on the spot, as in {@code s.get(i).x = 1}, a variable of its own. */
    int ownRegisterIfCopy(int register, Tree source) {
        Instruction producer = scope.out.producerOf(register);
        if (producer == null || copyKind(producer, source) == null) {
            return register;
        }
        int own = scope.out.variable();
        scope.out.emit(Op.MOVE, own, register);
        note(own, producer, source, null);
        return own;
    }

    void note(int register, Instruction producer, Tree source, @Nullable CharSequence variable) {
        ElementCopy.Kind kind = copyKind(producer, source);
        if (kind != null) {
            note(register, producer, kind, source, variable);
        }
    }

    /** In a method's first block, {@code v = copyOf(v)} comes before all later writes, as for a parameter by value. */
    void assigned(int register, Instruction producer, Tree source, CharSequence variable) {
        if (scope.out.current().index == 0 && copyKind(producer, source) == ElementCopy.Kind.EXPLICIT) {
            note(register, producer, source, variable);
        }
    }

    /** Before Go 1.22 all rounds of a loop share one variable, which a port fills by {@code assign(v, s.ref(i))}. */
    void overwritten(Calls.Argument variable, Calls.Argument value) {
        Instruction element = scope.out.producerOf(value.register());
        if (element != null
                && element.is(Operation.REF)
                && scope.loopDepth > 0
                && variable.tree() instanceof IdentifierTree name
                && scope.local(scope.unit.element(name)) != null
                && value.tree() != null) {
            note(variable.register(), element, ElementCopy.Kind.INDEX, value.tree(), name.getName());
        }
    }

    void forget(int register) {
        scope.out.body.copies.removeIf(copy -> copy.register() == register);
    }

    private ElementCopy.@Nullable Kind copyKind(Instruction producer, Tree source) {
        if (producer.op == Op.CALL) {
            return returnsUsersClass(source) ? ElementCopy.Kind.CALL : null;
        }
        if (producer.copiesStruct()) {
            return returnsUsersClass(source) ? ElementCopy.Kind.EXPLICIT : null;
        }
        if (producer.op != Op.RUNTIME || producer.name.isEmpty()) {
            return null;
        }
        Operation operation = scope.unit.operation(source);
        if (operation == Operation.GET) {
            return ElementCopy.Kind.INDEX;
        }
        return operation == Operation.MAP_GET ? ElementCopy.Kind.MAP_VALUE : null;
    }

    private boolean returnsUsersClass(Tree call) {
        TypeElement type = Syntax.bare(call).getKind() == Tree.Kind.METHOD_INVOCATION
                ? scope.symbols.classOf(scope.unit.type(call))
                : null;
        return type != null
                && type.getKind() == ElementKind.CLASS
                && scope.symbols.of(type).kind() == TypeInfo.Kind.OTHER;
    }

    @Nullable
    ElementCopy note(
            int register, Instruction read, ElementCopy.Kind kind, Tree source, @Nullable CharSequence variable) {
        if (read.name.isEmpty()) {
            return null;
        }
        ElementCopy copy = new ElementCopy(
                register,
                read.name,
                read.has(Instruction.STRUCTS),
                kind,
                scope.expr(source),
                variable == null ? null : variable.toString());
        scope.out.body.copies.add(copy);
        return copy;
    }
}
