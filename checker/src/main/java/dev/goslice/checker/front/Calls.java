package dev.goslice.checker.front;

import static dev.goslice.checker.ir.Instruction.NONE;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import dev.goslice.checker.front.JdkModels.Model;
import dev.goslice.checker.ir.Expr;
import dev.goslice.checker.ir.Instruction;
import dev.goslice.checker.ir.Op;
import dev.goslice.checker.ir.Site;
import dev.goslice.effects.Effect;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Lowers calls and their arguments, handing on those of the runtime and the JDK. */
final class Calls {
    private final Scope scope;

    /** An operand of a call; it has no tree if it is not written out. */
    record Argument(
            int register, @Nullable Tree tree, @Nullable TypeMirror type) {}

    Calls(Scope scope) {
        this.scope = scope;
    }

    int lower(MethodInvocationTree tree) {
        int component = scope.pairs.component(tree);
        if (component != NONE) {
            return component;
        }
        ExpressionTree select = tree.getMethodSelect();
        ExecutableElement method = scope.unit.element(select) instanceof ExecutableElement resolved ? resolved : null;
        List<Argument> arguments = new ArrayList<>(tree.getArguments().size() + 1);
        if (method == null || !method.getModifiers().contains(Modifier.STATIC)) {
            if (method != null && method.getKind() == ElementKind.CONSTRUCTOR) {
                boolean ofJdk = scope.symbols.ownerOf(method).kind() != TypeInfo.Kind.OTHER;
                arguments.add(new Argument(ofJdk ? NONE : scope.self(scope.owner), null, null));
            } else if (select instanceof MemberSelectTree member) {
                Tree receiver = member.getExpression();
                int register = scope.copies.ownRegisterIfCopy(scope.expressions.lower(receiver), receiver);
                arguments.add(new Argument(register, receiver, scope.unit.type(receiver)));
            } else if (method != null) {
                arguments.add(new Argument(scope.self(method.getEnclosingElement()), null, null));
            }
        }
        lowerArguments(tree.getArguments(), arguments, method);
        if (method != null && arguments.size() == 2 && method.getSimpleName().contentEquals("equals")) {
            scope.remarks.equalsCall(
                    tree, arguments.get(0).type(), arguments.get(1).type());
        }
        return method == null ? opaque(tree, arguments) : call(tree, method, arguments, scope.unit.type(tree));
    }

    int lower(NewClassTree tree) {
        ExecutableElement constructor =
                scope.unit.element(tree) instanceof ExecutableElement resolved ? resolved : null;
        int outer =
                tree.getEnclosingExpression() == null ? NONE : scope.expressions.lower(tree.getEnclosingExpression());
        List<Argument> arguments = new ArrayList<>();
        lowerArguments(tree.getArguments(), arguments, constructor);
        if (tree.getClassBody() != null) {
            scope.closures.declareClass(tree.getClassBody());
        }
        return constructor == null ? opaque(tree, arguments) : construct(tree, constructor, outer, arguments);
    }

    int construct(Tree tree, ExecutableElement constructor, int explicitOuter, List<Argument> arguments) {
        TypeElement type = (TypeElement) constructor.getEnclosingElement();
        TypeInfo info = scope.symbols.of(type);
        boolean container = info.kind() == TypeInfo.Kind.JAVA_COLLECTION || info.kind() == TypeInfo.Kind.JAVA_MAP;
        if (container) {
            boolean copies = arguments.size() == 1
                    && scope.symbols.of(arguments.get(0).type()).kind() == info.kind();
            if (copies) {
                return scope.jdk.shallowCopy(tree, arguments.get(0));
            }
            opaque(tree, arguments);
            return scope.out.value(Op.NEW).target;
        }
        if (info.kind() != TypeInfo.Kind.OTHER || info.runtimeName() != null) {
            return call(tree, constructor, arguments, type.asType());
        }
        int object = scope.out.value(Op.NEW).target;
        if (type.getNestingKind() != NestingKind.TOP_LEVEL
                && !type.getModifiers().contains(Modifier.STATIC)) {
            Element enclosing = type.getNestingKind() == NestingKind.MEMBER ? type.getEnclosingElement() : scope.owner;
            int outer = explicitOuter != NONE ? explicitOuter : scope.self(enclosing);
            scope.assignments.store(tree, object, Scope.OUTER, outer, null, null);
        }
        arguments.add(0, new Argument(object, null, null));
        call(tree, constructor, arguments, null);
        return object;
    }

    private void lowerArguments(
            List<? extends ExpressionTree> trees, List<Argument> arguments, @Nullable ExecutableElement method) {
        for (int i = 0; i < trees.size(); i++) {
            Tree tree = trees.get(i);
            Argument ranged = method != null
                            && arguments.size() == 1
                            && method.getSimpleName().contentEquals("forEach")
                            && handsOutCopies(arguments.get(0).type())
                    ? arguments.get(0)
                    : null;
            int register;
            if (ranged != null && tree instanceof LambdaExpressionTree lambda) {
                register = scope.closures.lower(lambda, ranged.tree(), ranged.type());
            } else if (ranged != null && tree instanceof MemberReferenceTree reference) {
                register = scope.closures.lower(reference, ranged.tree(), ranged.type());
            } else {
                register = scope.expressions.lowerBefore(tree, i + 1 < trees.size() ? trees.get(i + 1) : null);
            }
            if (method != null && i == 0 && arguments.size() == 1) {
                register = scope.runtime.entryKey(method, arguments.get(0), tree, register);
            }
            arguments.add(new Argument(register, tree, scope.unit.type(tree)));
        }
    }

    private boolean handsOutCopies(@Nullable TypeMirror container) {
        return scope.symbols.isSlice(container) || scope.symbols.of(container).kind() == TypeInfo.Kind.GO_MAP;
    }

    int call(Tree tree, ExecutableElement method, List<Argument> arguments, @Nullable TypeMirror resultType) {
        Effect effect = scope.symbols.effect(method);
        if (effect != null) {
            return scope.runtime.lower(tree, method, effect, arguments, resultType);
        }
        TypeInfo owner = scope.symbols.ownerOf(method);
        TypeElement ownerElement = (TypeElement) method.getEnclosingElement();
        if (owner.runtimeName() != null && ownerElement.getKind() == ElementKind.RECORD && arguments.size() == 1) {
            Instruction load = scope.out.value(Op.LOAD, arguments.get(0).register());
            load.name = "#" + method.getSimpleName();
            load.site = scope.site(tree);
            return load.target;
        }
        boolean functional = method.getModifiers().contains(Modifier.ABSTRACT)
                && owner.kind() != TypeInfo.Kind.JAVA_COLLECTION
                && scope.symbols.function(ownerElement) == method;
        if (!functional && (owner.kind() != TypeInfo.Kind.OTHER || owner.runtimeName() != null)) {
            Model model = owner.runtimeName() == null ? JdkModels.of(method, owner) : null;
            return model == null ? opaque(tree, arguments) : scope.jdk.lower(tree, model, arguments);
        }
        List<Argument> packed = packVarargs(tree, method, arguments);
        Instruction call = scope.out.value(functional ? Op.INVOKE : Op.CALL, registers(packed));
        scope.out.link(call, scope.symbols.key(method));
        call.flags = scope.symbols.isSlice(resultType) ? Instruction.SLICE : 0;
        call.site = site(tree, packed);
        return call.target;
    }

    private int opaque(Tree tree, List<Argument> arguments) {
        List<Argument> objects = new ArrayList<>();
        for (Argument argument : arguments) {
            if (argument.register() != NONE && !scope.symbols.isFlat(argument.type())) {
                objects.add(argument);
            }
        }
        if (objects.isEmpty()) {
            return NONE;
        }
        Instruction call = scope.out.value(Op.OPAQUE, registers(objects));
        call.site = site(tree, objects);
        return call.target;
    }

    private List<Argument> packVarargs(Tree tree, ExecutableElement method, List<Argument> arguments) {
        if (!method.isVarArgs() || passesArrayAsVarargs(method, arguments)) {
            return arguments;
        }
        int fixed = Math.min(arguments.size(), operandCount(method) - 1);
        List<Argument> packed = new ArrayList<>(arguments.subList(0, fixed));
        packed.add(new Argument(scope.jdk.collect(tree, arguments.subList(fixed, arguments.size())), null, null));
        return packed;
    }

    static boolean passesArrayAsVarargs(ExecutableElement method, List<Argument> arguments) {
        if (!method.isVarArgs() || arguments.size() != operandCount(method)) {
            return false;
        }
        TypeMirror last = arguments.get(arguments.size() - 1).type();
        return last != null && last.getKind() == TypeKind.ARRAY;
    }

    private static int operandCount(ExecutableElement method) {
        return method.getParameters().size() + (method.getModifiers().contains(Modifier.STATIC) ? 0 : 1);
    }

    Site site(Tree tree, List<Argument> arguments) {
        @Nullable Expr[] operands = new Expr[arguments.size()];
        for (int i = 0; i < operands.length; i++) {
            Argument argument = arguments.get(i);
            if (argument.tree() != null && !scope.symbols.isFlat(argument.type())) {
                operands[i] = scope.expr(argument.tree());
            }
        }
        return scope.site(tree, operands);
    }

    static int[] registers(List<Argument> arguments) {
        int[] registers = new int[arguments.size()];
        for (int i = 0; i < registers.length; i++) {
            registers[i] = arguments.get(i).register();
        }
        return registers;
    }
}
