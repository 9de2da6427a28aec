package dev.goslice.checker.front;

import static dev.goslice.checker.ir.Instruction.NONE;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import dev.goslice.checker.ir.ElementCopy;
import dev.goslice.checker.ir.Instruction;
import dev.goslice.checker.ir.Keys;
import dev.goslice.checker.ir.Op;
import java.util.HashMap;
import java.util.Map;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/**
 * The variables that stand for two of Go's: a step of {@code range()}, an entry of a map, and the result of a lookup.
 * The value gets a register of its own, for which its accessor then stands.
 */
final class Pairs {
    private final Scope scope;
    private final Map<@Nullable Element, Pair> pairs = new HashMap<>();

    /** Whether the variable is about to be read only for its key or its {@code ok}. */
    private boolean readsOtherHalf;

    private record Pair(int index, int value) {}

    Pairs(Scope scope) {
        this.scope = scope;
    }

    void declareStep(@Nullable Element variable, Instruction read, Tree slice, int index) {
        int value = add(variable, index, read.target);
        scope.out.emit(Op.MOVE, scope.declare(variable), value);
        scope.copies.note(value, read, ElementCopy.Kind.INDEXED_RANGE, slice, null);
    }

    void declareEntry(@Nullable Element variable, Instruction read, Tree map) {
        int value = add(variable, NONE, read.target);
        scope.out.emit(Op.MOVE, scope.declare(variable), value);
        scope.copies.note(value, read, ElementCopy.Kind.MAP_ENTRY, map, null);
    }

    /** Follows the declaration of a variable that holds the result of {@code lookup}. */
    void addLookup(Element variable, int register, Instruction lookup, Tree call) {
        Instruction load = scope.out.value(Op.LOAD, register);
        load.name = Keys.POINTEE;
        load.site = scope.site(call);
        scope.copies.note(add(variable, NONE, load.target), lookup, ElementCopy.Kind.MAP_ENTRY, call, null);
    }

    private int add(@Nullable Element variable, int index, int source) {
        int value = scope.out.variable();
        scope.out.emit(Op.MOVE, value, source);
        pairs.put(variable, new Pair(index, value));
        return value;
    }

    void reassigned(@Nullable Element variable) {
        Pair pair = pairs.isEmpty() ? null : pairs.remove(variable);
        if (pair != null) {
            scope.copies.forget(pair.value());
        }
    }

    /** A pair that is passed on or captured takes its value along. */
    void read(Element variable) {
        Pair pair = pairs.isEmpty() || readsOtherHalf ? null : pairs.get(variable);
        readsOtherHalf = false;
        if (pair != null) {
            scope.copies.forget(pair.value());
        }
    }

    /** The register that {@code each.index()} or {@code each.value()} stands for, if the tree is such a call. */
    int component(Tree tree) {
        if (!pairs.isEmpty()
                && tree instanceof MethodInvocationTree call
                && call.getMethodSelect() instanceof MemberSelectTree select
                && select.getExpression() instanceof IdentifierTree each) {
            Pair pair = pairs.get(scope.unit.element(each));
            if (pair == null) {
                return NONE;
            }
            String accessor = select.getIdentifier().toString();
            readsOtherHalf = accessor.equals("ok") || accessor.equals("getKey");
            return switch (accessor) {
                case "index" -> pair.index();
                case "value", "getValue" -> pair.value();
                default -> NONE;
            };
        }
        return NONE;
    }
}
