package dev.goslice.checker.front;

import static dev.goslice.checker.ir.Instruction.NONE;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.Tree;
import dev.goslice.checker.front.Calls.Argument;
import dev.goslice.checker.ir.Instruction;
import dev.goslice.checker.ir.Limit;
import dev.goslice.checker.ir.Op;
import dev.goslice.effects.Effect;
import dev.goslice.effects.Operands;
import dev.goslice.effects.Operation;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Lowers the calls that the table of effects describes. */
final class RuntimeCalls {
    private final Scope scope;

    RuntimeCalls(Scope scope) {
        this.scope = scope;
    }

    int lower(
            Tree tree, ExecutableElement method, Effect declared, List<Argument> all, @Nullable TypeMirror resultType) {
        if (method.getSimpleName().contentEquals("mapOf") && isSmallTableOfObjects(all, resultType)) {
            return mapLiteral(tree, all, resultType);
        }
        Effect effect = declared;
        List<Argument> arguments = all;
        if (Calls.passesArrayAsVarargs(method, all)) {
            effect = switch (effect.operation()) {
                case APPEND -> plain(Operation.APPEND_SOME);
                case INSERT -> plain(Operation.REWRITE);
                case LITERAL -> plain(Operation.FRESH);
                default -> effect;
            };
        }
        boolean makesArray = effect.operation() == Operation.FRESH && isGoArray(resultType);
        if (makesArray) {
            effect = plain(Operation.MAKE);
            arguments = List.of(
                    new Argument(NONE, null, null),
                    all.isEmpty() ? new Argument(NONE, null, null) : all.get(all.size() - 1));
        } else if (effect.operation() == Operation.VIEW && isGoArray(all.get(0).type())) {
            effect = plain(Operation.CLIP);
        }
        switch (effect.operation()) {
            case STRUCT_TYPE, POINTER_TYPE -> {
                noteElementClass(effect.operation(), all.get(0).type());
                return NONE;
            }
            case READ -> {
                if (isCopyOf(method) && all.size() == 2) {
                    arguments = all.subList(1, 2);
                } else if (method.getSimpleName().contentEquals("assign") && all.size() == 2) {
                    scope.copies.overwritten(all.get(0), all.get(1));
                }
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
        Instruction call = emit(
                tree, effect, describedByResult ? resultType : arguments.get(0).type(), arguments);
        call.flags |= (yieldsSlice ? Instruction.SLICE : 0)
                | (makesArray
                                || (call.is(Operation.TO) || call.is(Operation.SLICE))
                                        && isGoArray(all.get(0).type())
                        ? Instruction.FIXED
                        : 0);
        Tree length = effect.operation() == Operation.MAKE && all.size() > 1
                ? all.get(1).tree()
                : null;
        boolean empty = length != null
                ? Long.valueOf(0).equals(scope.unit.integer(length))
                : call.is(Operation.NIL) || call.is(Operation.NIL_MAP);
        call.flags |= empty ? Instruction.EMPTY : 0;
        if (effect.operation() == Operation.READ
                && isCopyOf(method)
                && scope.symbols.of(resultType).kind() == TypeInfo.Kind.OTHER) {
            call.name = scope.symbols.of(resultType).key();
            call.flags |= Instruction.STRUCTS;
        }
        if (effect.operation() == Operation.INSERT && !method.isVarArgs()) {
            TypeMirror last = method.getParameters()
                    .get(method.getParameters().size() - 1)
                    .asType();
            call.flags |= scope.symbols.isSlice(last) ? Instruction.SPREADS : 0;
        }
        if ((effect.operation() == Operation.GET || effect.operation() == Operation.REF) && arguments.size() > 1) {
            Tree index = arguments.get(1).tree();
            call.number = index == null || scope.loopDepth == 0 ? 0 : varyingDepth(index);
        }
        return call.target;
    }

    /** The first two arguments are types. A table with more entries than one value may stand for is taken for data. */
    private boolean isSmallTableOfObjects(List<Argument> arguments, @Nullable TypeMirror map) {
        return arguments.size() % 2 == 0
                && arguments.size() / 2 <= Limit.ALIASES.value
                && !scope.symbols.isFlat(scope.symbols.elementType(map));
    }

    private int mapLiteral(Tree tree, List<Argument> arguments, @Nullable TypeMirror type) {
        Argument map =
                new Argument(emit(tree, plain(Operation.MAKE_MAP), type, arguments.subList(0, 2)).target, null, type);
        for (int key = 2; key < arguments.size(); key += 2) {
            emit(tree, plain(Operation.MAP_SET), type, List.of(map, arguments.get(key), arguments.get(key + 1)));
        }
        return map.register();
    }

    private static boolean isCopyOf(ExecutableElement method) {
        return method.getSimpleName().contentEquals("copyOf");
    }

    private boolean isGoArray(@Nullable TypeMirror type) {
        return scope.symbols.of(type).kind() == TypeInfo.Kind.GO_VALUE;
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

    /** A runtime operation that the source implies without calling it. */
    Instruction builtIn(Operation operation, Tree tree, @Nullable TypeMirror container, int... operands) {
        Instruction instruction = scope.out.value(Op.RUNTIME, operands);
        instruction.effect = plain(operation);
        instruction.site = scope.site(tree);
        describeElements(instruction, container);
        return instruction;
    }

    Instruction emit(Tree tree, Effect effect, @Nullable TypeMirror container, List<Argument> arguments) {
        Operation operation = effect.operation();
        if (operation == Operation.SET || operation == Operation.MAP_SET || operation == Operation.STORE) {
            noteStoreBack(arguments.get(0), arguments.get(arguments.size() - 1));
        }
        Instruction call = scope.out.value(Op.RUNTIME, Calls.registers(arguments));
        call.effect = effect;
        call.site = operation == Operation.LEN ? scope.site(tree) : scope.calls.site(tree, arguments);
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
        instruction.flags |= scope.symbols.isSlice(element) ? Instruction.SLICE_ELEMENTS : 0;
        instruction.flags |=
                scope.symbols.of(element).kind() == TypeInfo.Kind.GO_VALUE ? Instruction.ARRAY_ELEMENTS : 0;
        instruction.flags |= Conducts.ownsBuffer(info) ? Instruction.OWNS_BUFFER : 0;
        if (element == null ? indexable : scope.symbols.isFlat(element)) {
            boolean numeric = element == null || scope.symbols.of(element).kind() == TypeInfo.Kind.BOX;
            instruction.flags |= Instruction.FLAT | (numeric ? Instruction.NUMERIC : 0);
        } else if (element != null && element.getKind() == TypeKind.DECLARED && info.runtimeName() != null) {
            TypeInfo elementInfo = scope.symbols.of(element);
            if (elementInfo.kind() == TypeInfo.Kind.OTHER) {
                instruction.name = elementInfo.key();
                if (info.runtimeName().equals("StructSlice")) {
                    instruction.flags |= Instruction.STRUCTS;
                }
            }
        }
    }

    int entryKey(ExecutableElement method, Argument container, Tree key, int register) {
        TypeMirror element = scope.symbols.elementType(container.type());
        if (element == null || scope.symbols.isFlat(element)) {
            return register;
        }
        return switch (method.getSimpleName().toString()) {
            case "get", "getOrDefault", "lookup", "ref" -> scope.entryKeys.key(key, register, false);
            case "set", "put" ->
                method.getParameters().size() == 2 ? scope.entryKeys.key(key, register, true) : register;
            default -> register;
        };
    }

    static Effect plain(Operation operation) {
        return new Effect(operation, Operands.NONE, Operands.NONE, Operands.NONE);
    }
}
