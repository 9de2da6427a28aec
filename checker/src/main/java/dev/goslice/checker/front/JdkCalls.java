package dev.goslice.checker.front;

import static dev.goslice.checker.ir.Instruction.NONE;

import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.Tree;
import dev.goslice.checker.front.Calls.Argument;
import dev.goslice.checker.ir.Instruction;
import dev.goslice.checker.ir.Keys;
import dev.goslice.checker.ir.Op;
import dev.goslice.effects.Effect;
import dev.goslice.effects.Model;
import dev.goslice.effects.Models;
import dev.goslice.effects.Operands;
import dev.goslice.effects.Operation;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Lowers the calls that have a model: those of the JDK's containers, and of the runtime's channels and pools. */
final class JdkCalls {
    private final Scope scope;

    JdkCalls(Scope scope) {
        this.scope = scope;
    }

    /** The model in the row of the method's own class, or else in that of its family of containers. */
    static @Nullable Model modelOf(ExecutableElement method, TypeInfo owner) {
        if (owner.kind() == TypeInfo.Kind.OTHER && owner.runtimeName() == null) {
            return null;
        }
        Model own = rowOf(owner.binaryName(), method).model();
        return own != null
                ? own
                : switch (owner.kind()) {
                    case JAVA_COLLECTION -> rowOf(Models.COLLECTION, method).model();
                    case JAVA_MAP -> rowOf(Models.MAP, method).model();
                    default -> null;
                };
    }

    static Models.Row rowOf(String className, ExecutableElement method) {
        return Models.of(
                className,
                method.getSimpleName().toString(),
                method.getParameters().size());
    }

    int lower(Tree tree, Model model, List<Argument> arguments) {
        if (model.operation != null) {
            return scope.runtime.emit(
                            tree,
                            RuntimeCalls.plain(model.operation),
                            arguments.get(0).type(),
                            arguments)
                    .target;
        }
        if (model == Model.COLLECT) {
            return collect(tree, arguments);
        }
        int subject = arguments.get(0).register();
        return switch (model) {
            case IDENTITY -> subject;
            case NO_EFFECT -> NONE;
            case COPY -> shallowCopy(tree, arguments.get(0));
            case FILL -> {
                // Two entries are enough to show what filling them all with one value leads to.
                insert(tree, subject, arguments.get(0).tree(), arguments.get(1));
                insert(tree, subject, arguments.get(0).tree(), arguments.get(1));
                yield NONE;
            }
            case ADD_ALL -> {
                Instruction element = scope.out.value(
                        Op.PEEK, arguments.get(arguments.size() - 1).register());
                element.site = scope.site(tree);
                TypeMirror type = scope.symbols.elementType(arguments.get(0).type());
                insert(tree, subject, arguments.get(0).tree(), new Argument(element.target, null, type));
                yield NONE;
            }
            case SELECT_SEND -> {
                insert(tree, arguments.get(1).register(), arguments.get(1).tree(), arguments.get(2));
                yield NONE;
            }
            case RECEIVE_PAIR -> pair(tree, lower(tree, Model.TAKE_FIRST, arguments));
            case FIELD_POINTER ->
                fieldPointer(tree, arguments.get(0), arguments.get(1).tree());
            case UNTRANSLATED -> {
                scope.out.body.incomplete = true;
                yield NONE;
            }
            case IDENTITY_PAIR -> pair(tree, subject);
            case BOX -> arguments.get(1).register();
            case COMPUTE -> {
                scope.opaque(tree, arguments.get(2).register());
                yield lower(tree, Model.LOOKUP, arguments.subList(0, 2));
            }
            case INSERT, INSERT_FIRST -> {
                Instruction insert =
                        insert(tree, subject, arguments.get(0).tree(), arguments.get(arguments.size() - 1));
                if (insert != null) {
                    insert.number = model == Model.INSERT_FIRST ? 1 : 0;
                }
                yield NONE;
            }
            default -> {
                boolean removes = model == Model.TAKE_LAST || model == Model.TAKE_FIRST;
                Instruction take = scope.out.value(removes ? Op.TAKE : Op.PEEK, subject);
                boolean atZero = arguments.size() == 2
                        && arguments.get(1).tree() instanceof LiteralTree index
                        && Integer.valueOf(0).equals(index.getValue());
                take.number = model == Model.TAKE_LAST && !atZero || model == Model.PEEK_LAST ? 1 : 0;
                take.site = scope.site(tree);
                yield take.target;
            }
        };
    }

    /** Whoever gets the pointer may assign the field, so from here on nothing is known of it. */
    private int fieldPointer(Tree tree, Argument struct, @Nullable Tree name) {
        if (name instanceof LiteralTree literal && literal.getValue() instanceof String field) {
            String key = Keys.ofMember(scope.symbols.of(struct.type()).key(), field);
            Instruction load = scope.out.value(Op.LOAD, struct.register());
            load.name = key;
            load.site = scope.site(tree);
            scope.assignments.store(tree, struct.register(), key, scope.opaque(tree, load.target), null, null);
            Instruction pointer = scope.out.value(Op.OPAQUE, struct.register());
            pointer.name = key;
            pointer.site = scope.calls.site(tree, List.of(struct));
            return pointer.target;
        }
        return scope.opaque(tree, struct.register());
    }

    /** A value with its {@code ok}. */
    private int pair(Tree tree, int value) {
        int pair = scope.out.value(Op.NEW).target;
        scope.assignments.store(tree, pair, Keys.POINTEE, value, null, null);
        return pair;
    }

    int shallowCopy(Tree tree, Argument original) {
        Effect keepsEntries = new Effect(Operation.READ, Operands.NONE, new Operands(1), Operands.NONE);
        return scope.runtime.emit(tree, keepsEntries, original.type(), List.of(original)).target;
    }

    int collect(Tree tree, List<Argument> elements) {
        int collection = scope.out.value(Op.NEW).target;
        for (Argument element : elements) {
            insert(tree, collection, null, element);
        }
        return collection;
    }

    void insert(Tree element, int collection, int value) {
        insert(element, collection, null, new Argument(value, element, scope.unit.type(element)));
    }

    private @Nullable Instruction insert(Tree tree, int collection, @Nullable Tree collectionTree, Argument element) {
        if (scope.symbols.isFlat(element.type())) {
            return null;
        }
        Instruction insert = scope.out.emit(Op.INSERT, NONE, collection, element.register());
        insert.flags |= scope.symbols.isSlice(element.type()) ? Instruction.SLICE_ELEMENTS : 0;
        insert.site = scope.calls.site(tree, List.of(new Argument(collection, collectionTree, null), element));
        return insert;
    }
}
