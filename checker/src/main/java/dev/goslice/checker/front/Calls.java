package dev.goslice.checker.front;

import static dev.goslice.checker.ir.Instruction.NONE;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import dev.goslice.checker.ir.Conduct;
import dev.goslice.checker.ir.Expr;
import dev.goslice.checker.ir.Instruction;
import dev.goslice.checker.ir.Op;
import dev.goslice.checker.ir.Site;
import dev.goslice.effects.Effect;
import dev.goslice.effects.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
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
                arguments.add(new Argument(scope.self(Symbols.declaring(method)), null, null));
            }
        }
        lowerArguments(tree.getArguments(), arguments, method);
        if (method == null) {
            return opaque(tree, arguments);
        }
        int result = call(tree, method, arguments, scope.unit.type(tree));
        Instruction call = scope.out.producerOf(result);
        if (call != null && select instanceof MemberSelectTree member && isSuper(member.getExpression())) {
            call.flags |= Instruction.EXACT;
        }
        return result;
    }

    private static boolean isSuper(Tree receiver) {
        return receiver instanceof IdentifierTree name && name.getName().contentEquals("super")
                || receiver instanceof MemberSelectTree select
                        && select.getIdentifier().contentEquals("super");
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
        TypeElement type = Symbols.declaring(constructor);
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
        if (info.runtimeName() != null && type.getKind() == ElementKind.RECORD) {
            return runtimeRecord(tree, type, arguments);
        }
        if (info.kind() != TypeInfo.Kind.OTHER || info.runtimeName() != null) {
            return call(tree, constructor, arguments, type.asType());
        }
        Instruction created = scope.out.value(Op.NEW);
        created.type = info.key();
        int object = created.target;
        if (type.getNestingKind() != NestingKind.TOP_LEVEL
                && !type.getModifiers().contains(Modifier.STATIC)) {
            Element enclosing = type.getNestingKind() == NestingKind.MEMBER ? Symbols.declaring(type) : scope.owner;
            int outer = explicitOuter != NONE ? explicitOuter : scope.self(enclosing);
            scope.assignments.store(tree, object, Scope.OUTER, outer, null, null);
        }
        arguments.add(0, new Argument(object, null, null));
        call(tree, constructor, arguments, null);
        return object;
    }

    /** A record of the runtime, such as a {@code Result}, stands for several results and only holds them. */
    private int runtimeRecord(Tree tree, TypeElement type, List<Argument> arguments) {
        int record = scope.out.value(Op.NEW).target;
        for (int i = 0; i < arguments.size() && i < type.getRecordComponents().size(); i++) {
            String field = "#" + type.getRecordComponents().get(i).getSimpleName();
            scope.assignments.store(
                    tree,
                    record,
                    field,
                    arguments.get(i).register(),
                    null,
                    arguments.get(i).tree());
        }
        return record;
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
        TypeInfo owner = scope.symbols.ownerOf(method);
        int before = scope.out.body.size;
        int result = call(tree, method, owner, arguments, resultType);
        Instruction call = scope.out.body.size > before ? scope.out.last() : null;
        if (call != null) {
            call.conduct = Conducts.of(method, owner);
            if (call.conduct == Conduct.RECEIVES && isAcknowledgement(resultType)) {
                call.conduct = Conduct.WAITS;
            }
            boolean flat =
                    scope.symbols.isFlat(resultType) || resultType != null && resultType.getKind() == TypeKind.VOID;
            call.flags |= flat && call.target != NONE ? Instruction.FLAT_VALUE : 0;
        }
        return result;
    }

    /** A count, a flag or an error is what another thread answers once it is done. */
    private boolean isAcknowledgement(@Nullable TypeMirror received) {
        TypeInfo type = scope.symbols.of(received);
        return type.kind() == TypeInfo.Kind.BOX || "GoError".equals(type.runtimeName());
    }

    private int call(
            Tree tree,
            ExecutableElement method,
            TypeInfo owner,
            List<Argument> arguments,
            @Nullable TypeMirror resultType) {
        Model model = JdkCalls.modelOf(method, owner);
        if (model != null) {
            return scope.jdk.lower(tree, model, arguments);
        }
        Effect effect = scope.symbols.effect(method);
        if (effect != null) {
            return scope.runtime.lower(tree, method, effect, arguments, resultType);
        }
        TypeElement ownerElement = Symbols.declaring(method);
        if (owner.runtimeName() != null && ownerElement.getKind() == ElementKind.RECORD && arguments.size() == 1) {
            Instruction load = scope.out.value(Op.LOAD, arguments.get(0).register());
            load.name = "#" + method.getSimpleName();
            load.site = scope.site(tree);
            load.flags |= scope.symbols.isSlice(resultType) ? Instruction.SLICE : 0;
            return load.target;
        }
        boolean functional = method.getModifiers().contains(Modifier.ABSTRACT)
                && owner.kind() != TypeInfo.Kind.JAVA_COLLECTION
                && scope.symbols.function(ownerElement) == method;
        if (!functional && (owner.kind() != TypeInfo.Kind.OTHER || owner.runtimeName() != null)) {
            return opaque(tree, arguments);
        }
        List<Argument> packed = packVarargs(tree, method, arguments);
        Instruction call = scope.out.value(functional ? Op.INVOKE : Op.CALL, registers(packed));
        scope.out.link(call, scope.symbols.key(method));
        call.flags |= scope.symbols.isSlice(resultType) ? Instruction.SLICE : 0;
        Set<Modifier> modifiers = method.getModifiers();
        boolean exact = modifiers.contains(Modifier.STATIC)
                || modifiers.contains(Modifier.PRIVATE)
                || method.getKind() == ElementKind.CONSTRUCTOR;
        call.flags |= exact ? Instruction.EXACT : 0;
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
        if (objects.isEmpty() && scope.symbols.of(scope.unit.type(tree)).runtimeName() == null) {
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
