package dev.goslice.checker.front;

import static dev.goslice.checker.ir.Instruction.NONE;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import dev.goslice.checker.front.Calls.Argument;
import dev.goslice.checker.ir.Body;
import dev.goslice.checker.ir.ElementCopy;
import dev.goslice.checker.ir.Instruction;
import dev.goslice.checker.ir.Keys;
import dev.goslice.checker.ir.Op;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Lowers lambdas, method references and local classes: each is an object whose fields are what it captures. */
final class Closures {
    /** It follows the closure itself and the key. */
    private static final int MAP_VALUE_PARAMETER = 2;

    private final Scope scope;

    Closures(Scope scope) {
        this.scope = scope;
    }

    /** The last two arguments describe the slice or map whose {@code forEach} takes the lambda, if one does. */
    int lower(LambdaExpressionTree tree, @Nullable Tree ranged, @Nullable TypeMirror rangedType) {
        Scope inner = open(tree);
        for (VariableTree parameter : tree.getParameters()) {
            int register = inner.parameter(scope.unit.element(parameter));
            noteRangeCopy(inner, register, ranged, rangedType, parameter.getName());
        }
        if (!(tree.getBody() instanceof ExpressionTree)) {
            inner.statements.lower(tree.getBody());
        } else if (inner.out.body.returnsValue) {
            inner.jumps.returnValue(tree.getBody(), tree.getBody());
        } else {
            inner.statements.discard(tree.getBody());
        }
        return close(tree, inner);
    }

    int lower(MemberReferenceTree tree, @Nullable Tree ranged, @Nullable TypeMirror rangedType) {
        Tree qualifier = tree.getQualifierExpression();
        boolean bound =
                !(scope.unit.element(qualifier) instanceof TypeElement) && qualifier.getKind() != Tree.Kind.ARRAY_TYPE;
        int receiver = bound ? scope.expressions.lower(qualifier) : NONE;
        ExecutableElement function = functionOf(tree);
        if (function == null
                || !(scope.unit.element(tree) instanceof ExecutableElement method)
                || qualifier.getKind() == Tree.Kind.ARRAY_TYPE) {
            return scope.opaque(tree, receiver);
        }
        Scope inner = open(tree);
        String receiverField =
                Keys.ofMember(inner.out.body.key, Syntax.quote(qualifier).replace(' ', '_'));
        List<Argument> arguments = new ArrayList<>();
        for (int i = 0; i < function.getParameters().size(); i++) {
            boolean isReceiver = i == 0 && !bound && !method.getModifiers().contains(Modifier.STATIC);
            arguments.add(new Argument(inner.parameter(null), null, isReceiver ? scope.unit.type(qualifier) : null));
            noteRangeCopy(inner, i + 1, ranged, rangedType, null);
        }
        if (bound) {
            int loaded = inner.out.named(Op.LOAD, receiverField, 0);
            arguments.add(0, new Argument(loaded, qualifier, scope.unit.type(qualifier)));
        }
        int result = method.getKind() == ElementKind.CONSTRUCTOR
                ? inner.calls.construct(tree, method, NONE, arguments)
                : inner.calls.call(tree, method, arguments, method.getReturnType());
        if (inner.out.body.returnsValue) {
            inner.jumps.returnRegister(tree, result);
        }
        int closure = close(tree, inner);
        if (bound) {
            scope.unit.file.closedFields.add(receiverField);
            scope.assignments.store(tree, closure, receiverField, receiver, null, qualifier);
        }
        return closure;
    }

    void declareClass(ClassTree tree) {
        if (!(scope.unit.element(tree) instanceof TypeElement type)) {
            scope.out.body.incomplete = true;
            return;
        }
        Set<Element> captured = scope.unit.classCaptures.get(type);
        if (captured == null) {
            captured = new LinkedHashSet<>();
            scope.unit.classCaptures.put(type, captured);
            new Classes(scope.unit, tree, type, scope.suppressed, false).lower();
        }
        for (Element variable : List.copyOf(captured)) {
            scope.assignments.store(
                    tree, scope.globals(), scope.classCapture(type, variable), scope.read(variable), null, null);
        }
    }

    private @Nullable ExecutableElement functionOf(Tree tree) {
        return scope.symbols.function(scope.symbols.classOf(scope.unit.type(tree)));
    }

    private Scope open(Tree tree) {
        String key = Keys.ofMember(scope.symbols.of(scope.owner).key(), "lambda$" + scope.unit.nextLambdaNumber());
        Body body = new Body(key, "the lambda in " + scope.out.body.name, scope.unit.file);
        ExecutableElement function = functionOf(tree);
        body.lambda = true;
        body.returnsValue = function == null || function.getReturnType().getKind() != TypeKind.VOID;
        body.incomplete = function == null;
        Scope inner = new Scope(scope.unit, scope.owner, body, scope.suppressed);
        inner.parameter(null);
        return inner;
    }

    private int close(Tree tree, Scope inner) {
        inner.jumps.returnRegister(tree, NONE);
        scope.unit.file.bodies.add(inner.out.body);
        scope.out.body.incomplete |= inner.out.body.incomplete;
        int closure = scope.out.link(scope.out.value(Op.NEW), inner.out.body.key).target;
        for (Map.Entry<Element, String> capture : inner.captures.entrySet()) {
            scope.assignments.store(tree, closure, capture.getValue(), scope.read(capture.getKey()), null, null);
        }
        return closure;
    }

    private void noteRangeCopy(
            Scope inner, int register, @Nullable Tree ranged, @Nullable TypeMirror type, @Nullable CharSequence name) {
        if (ranged != null) {
            Instruction read = new Instruction(Op.RUNTIME, register);
            inner.runtime.describeElements(read, type);
            if (!read.has(Instruction.GO_MAP)) {
                inner.copies.note(register, read, ElementCopy.Kind.RANGE, ranged, name);
            } else if (register == MAP_VALUE_PARAMETER) {
                inner.copies.note(register, read, ElementCopy.Kind.MAP_ENTRY, ranged, name);
            }
        }
    }
}
