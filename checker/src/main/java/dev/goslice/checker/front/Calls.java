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
import dev.goslice.checker.front.JdkModels.Model;
import dev.goslice.checker.ir.Expr;
import dev.goslice.checker.ir.Instruction;
import dev.goslice.checker.ir.Op;
import dev.goslice.checker.ir.Site;
import dev.goslice.effects.Effect;
import dev.goslice.effects.Operands;
import dev.goslice.effects.Operation;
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

/** Lowers calls of the runtime, of the JDK and of everything else. */
final class Calls {
    private final Scope scope;

    /** An operand of a call; it has no tree if it is not written out. */
    record Argument(
            int register, @Nullable Tree tree, @Nullable TypeMirror type) {}

    Calls(Scope scope) {
        this.scope = scope;
    }

    int lower(MethodInvocationTree tree) {
        int component = scope.loops.pairComponent(tree);
        if (component != NONE) {
            return component;
        }
        ExpressionTree select = tree.getMethodSelect();
        ExecutableElement method = scope.unit.element(select) instanceof ExecutableElement resolved ? resolved : null;
        List<Argument> arguments = new ArrayList<>(tree.getArguments().size() + 1);
        if (method == null || !method.getModifiers().contains(Modifier.STATIC)) {
            if (method != null && method.getKind() == ElementKind.CONSTRUCTOR) {
                arguments.add(new Argument(scope.self(scope.owner), null, null));
            } else if (select instanceof MemberSelectTree member) {
                Tree receiver = member.getExpression();
                int register = scope.assignments.ownRegisterIfCopy(scope.expressions.lower(receiver), receiver);
                arguments.add(new Argument(register, receiver, scope.unit.type(receiver)));
            } else if (method != null) {
                arguments.add(new Argument(scope.self(method.getEnclosingElement()), null, null));
            }
        }
        lowerArguments(tree.getArguments(), arguments, method);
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
        if (container && arguments.isEmpty()) {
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
                            && scope.symbols.isSlice(arguments.get(0).type())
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
            arguments.add(new Argument(register, tree, scope.unit.type(tree)));
        }
    }

    int call(Tree tree, ExecutableElement method, List<Argument> arguments, @Nullable TypeMirror resultType) {
        Effect effect = scope.symbols.effect(method);
        if (effect != null) {
            return callRuntime(tree, method, effect, arguments, resultType);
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
            return model == null ? opaque(tree, arguments) : callJdk(tree, model, arguments);
        }
        List<Argument> packed = packVarargs(tree, method, arguments);
        Instruction call = scope.out.value(functional ? Op.INVOKE : Op.CALL, registers(packed));
        call.name = scope.symbols.key(method);
        call.flags = scope.symbols.isSlice(resultType) ? Instruction.SLICE : 0;
        call.site = site(tree, packed);
        return call.target;
    }

    private int callRuntime(
            Tree tree, ExecutableElement method, Effect declared, List<Argument> all, @Nullable TypeMirror resultType) {
        Effect effect = declared;
        List<Argument> arguments = all;
        if (passesArrayAsVarargs(method, all)) {
            effect = switch (effect.operation()) {
                case APPEND -> plain(Operation.APPEND_SOME);
                case INSERT -> plain(Operation.REWRITE);
                case LITERAL -> plain(Operation.FRESH);
                default -> effect;
            };
        }
        switch (effect.operation()) {
            case STRUCT_TYPE, POINTER_TYPE -> {
                noteElementClass(effect.operation(), all.get(0).type());
                return NONE;
            }
            case LITERAL -> {
                if (!all.isEmpty() && scope.symbols.of(all.get(0).type()).kind() == TypeInfo.Kind.GO_TYPE) {
                    arguments = all.subList(1, all.size());
                }
            }
            default -> {}
        }
        boolean yieldsSlice = scope.symbols.isSlice(resultType);
        boolean describedByResult = switch (effect.operation()) {
            case NIL, MAKE, LITERAL, CONVERT, FRESH, CLONE, MAKE_MAP, NIL_MAP, NEW_POINTER -> true;
            default -> arguments.isEmpty();
        };
        Instruction call = runtime(
                tree, effect, describedByResult ? resultType : all.get(0).type(), arguments);
        call.flags |= yieldsSlice ? Instruction.SLICE : 0;
        if (effect.operation() == Operation.INSERT && !method.isVarArgs()) {
            TypeMirror last = method.getParameters()
                    .get(method.getParameters().size() - 1)
                    .asType();
            call.flags |= scope.symbols.isSlice(last) ? Instruction.SPREADS : 0;
        }
        if (effect.operation() == Operation.GET && arguments.size() > 1) {
            Tree index = arguments.get(1).tree();
            call.number = index == null || scope.loopDepth == 0 ? 0 : varyingDepth(index);
            scope.remarks.elementRead(all.get(0).type(), resultType);
        }
        return call.target;
    }

    private void noteElementClass(Operation operation, @Nullable TypeMirror classLiteral) {
        String key = scope.symbols.of(scope.symbols.elementType(classLiteral)).key();
        (operation == Operation.STRUCT_TYPE ? scope.unit.file.structClasses : scope.unit.file.pointerClasses).add(key);
    }

    /** The depth of the innermost loop whose rounds may change an index. */
    private int varyingDepth(Tree index) {
        if (scope.unit.operation(index) == Operation.LEN || scope.unit.integer(index) != null) {
            return 0;
        }
        if (index instanceof IdentifierTree) {
            Scope.Variable variable = scope.local(scope.unit.element(index));
            return variable == null ? 1 : Math.max(1, Math.min(variable.loopDepth(), scope.loopDepth));
        }
        int depth = 0;
        for (Tree child : Syntax.children(index)) {
            depth = Math.max(depth, varyingDepth(child));
        }
        return depth;
    }

    private int callJdk(Tree tree, Model model, List<Argument> arguments) {
        if (model.operation != null) {
            return runtime(tree, plain(model.operation), arguments.get(0).type(), arguments).target;
        }
        if (model == Model.COLLECT) {
            return collect(tree, arguments);
        }
        int subject = arguments.get(0).register();
        return switch (model) {
            case IDENTITY -> subject;
            case NO_EFFECT -> NONE;
            case INSERT -> {
                insert(tree, subject, arguments.get(0).tree(), arguments.get(arguments.size() - 1));
                yield NONE;
            }
            default -> {
                boolean removes = model == Model.TAKE_NEWEST || model == Model.TAKE_OLDEST;
                Instruction take = scope.out.value(removes ? Op.TAKE : Op.PEEK, subject);
                take.number = model == Model.TAKE_NEWEST || model == Model.PEEK_NEWEST ? 1 : 0;
                take.site = scope.site(tree);
                yield take.target;
            }
        };
    }

    private int collect(Tree tree, List<Argument> elements) {
        int collection = scope.out.value(Op.NEW).target;
        for (Argument element : elements) {
            insert(tree, collection, null, element);
        }
        return collection;
    }

    void insert(Tree element, int collection, int value) {
        insert(element, collection, null, new Argument(value, element, scope.unit.type(element)));
    }

    private void insert(Tree tree, int collection, @Nullable Tree collectionTree, Argument element) {
        if (!scope.symbols.isFlat(element.type())) {
            scope.out.emit(Op.INSERT, NONE, collection, element.register()).site =
                    site(tree, List.of(new Argument(collection, collectionTree, null), element));
        }
    }

    /** A runtime operation that the source implies without calling it. */
    Instruction builtIn(Operation operation, Tree tree, @Nullable TypeMirror container, int... operands) {
        Instruction instruction = scope.out.value(Op.RUNTIME, operands);
        instruction.effect = plain(operation);
        instruction.site = scope.site(tree);
        describeElements(instruction, container);
        return instruction;
    }

    private Instruction runtime(Tree tree, Effect effect, @Nullable TypeMirror container, List<Argument> arguments) {
        Operation operation = effect.operation();
        if (operation == Operation.SET || operation == Operation.MAP_SET || operation == Operation.STORE) {
            noteStoreBack(arguments.get(0), arguments.get(arguments.size() - 1));
        }
        Instruction call = scope.out.value(Op.RUNTIME, registers(arguments));
        call.effect = effect;
        call.site = operation == Operation.LEN ? scope.site(tree) : site(tree, arguments);
        describeElements(call, container);
        return call;
    }

    /** Recognises {@code m.set(k, append(m.get(k), x))}. */
    private void noteStoreBack(Argument container, Argument value) {
        Instruction producer = scope.out.producerOf(value.register());
        if (producer != null
                && producer.has(Instruction.SLICE)
                && container.tree() != null
                && value.tree() != null
                && scope.assignments.feedsItself(container.tree(), value.tree())) {
            producer.flags |= Instruction.REASSIGNS_SHARED;
        }
    }

    void describeElements(Instruction instruction, @Nullable TypeMirror container) {
        TypeInfo info = scope.symbols.of(container);
        TypeMirror element = scope.symbols.elementType(container);
        boolean indexable = info.kind() == TypeInfo.Kind.SLICE || info.kind() == TypeInfo.Kind.GO_VALUE || info.flat();
        instruction.flags |= indexable ? 0 : Instruction.COLLECTION;
        instruction.flags |= info.kind() == TypeInfo.Kind.GO_MAP ? Instruction.GO_MAP : 0;
        if (element == null ? indexable : scope.symbols.isFlat(element)) {
            boolean numeric = element == null || scope.symbols.of(element).kind() == TypeInfo.Kind.BOX;
            instruction.flags |= Instruction.FLAT | (numeric ? Instruction.NUMERIC : 0);
        } else if (element != null && element.getKind() == TypeKind.DECLARED && info.runtimeName() != null) {
            TypeInfo elementInfo = scope.symbols.of(element);
            if (elementInfo.kind() == TypeInfo.Kind.OTHER) {
                instruction.name = elementInfo.key();
                instruction.flags |= info.runtimeName().equals("StructSlice") ? Instruction.STRUCTS : 0;
            }
        }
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
        packed.add(new Argument(collect(tree, arguments.subList(fixed, arguments.size())), null, null));
        return packed;
    }

    private static boolean passesArrayAsVarargs(ExecutableElement method, List<Argument> arguments) {
        if (!method.isVarArgs() || arguments.size() != operandCount(method)) {
            return false;
        }
        TypeMirror last = arguments.get(arguments.size() - 1).type();
        return last != null && last.getKind() == TypeKind.ARRAY;
    }

    private static int operandCount(ExecutableElement method) {
        return method.getParameters().size() + (method.getModifiers().contains(Modifier.STATIC) ? 0 : 1);
    }

    private Site site(Tree tree, List<Argument> arguments) {
        @Nullable Expr[] operands = new Expr[arguments.size()];
        for (int i = 0; i < operands.length; i++) {
            Argument argument = arguments.get(i);
            if (argument.tree() != null && !scope.symbols.isFlat(argument.type())) {
                operands[i] = scope.expr(argument.tree());
            }
        }
        return scope.site(tree, operands);
    }

    private static int[] registers(List<Argument> arguments) {
        int[] registers = new int[arguments.size()];
        for (int i = 0; i < registers.length; i++) {
            registers[i] = arguments.get(i).register();
        }
        return registers;
    }

    private static Effect plain(Operation operation) {
        return new Effect(operation, Operands.NONE, Operands.NONE, Operands.NONE);
    }
}
