package dev.goslice.checker.front;

import static dev.goslice.checker.ir.Instruction.NONE;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import dev.goslice.checker.ir.Block;
import dev.goslice.checker.ir.Body;
import dev.goslice.checker.ir.Instruction;
import dev.goslice.checker.ir.Keys;
import dev.goslice.checker.ir.Op;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Lowers a class: its methods, its initialisers, and what javac would generate for a record. */
final class Classes {
    /** In a file without slices, only methods this short are followed: accessors, mutators and constructors. */
    private static final int SHORT_METHOD_STATEMENTS = 6;

    private final Unit unit;
    private final ClassTree tree;
    private final TypeElement type;
    private final Set<String> suppressed;
    private final boolean shortMethodsOnly;
    private final List<Tree> staticInitialisers = new ArrayList<>();
    private final List<Tree> instanceInitialisers = new ArrayList<>();

    Classes(Unit unit, ClassTree tree, TypeElement type, Set<String> outerSuppressed, boolean shortMethodsOnly) {
        this.unit = unit;
        this.tree = tree;
        this.type = type;
        this.suppressed = Suppressions.within(type, outerSuppressed);
        this.shortMethodsOnly = shortMethodsOnly;
    }

    void lower() {
        for (Tree member : tree.getMembers()) {
            if (member instanceof VariableTree variable) {
                noteField(variable);
            } else if (member instanceof BlockTree block && !shortMethodsOnly) {
                (block.isStatic() ? staticInitialisers : instanceInitialisers).add(block);
            }
        }
        lowerInitialisers(staticInitialisers, true);
        lowerInitialisers(instanceInitialisers, false);
        Set<Element> written = new HashSet<>();
        for (Tree member : tree.getMembers()) {
            if (member instanceof MethodTree method && unit.element(method) instanceof ExecutableElement element) {
                written.add(element);
                lowerMethod(method, element);
            } else if (member instanceof ClassTree nested && unit.element(nested) instanceof TypeElement element) {
                new Classes(unit, nested, element, suppressed, shortMethodsOnly).lower();
            }
        }
        for (RecordComponentElement component : type.getRecordComponents()) {
            if (component.getAccessor() != null && !written.contains(component.getAccessor())) {
                lowerAccessor(component.getAccessor());
            }
        }
    }

    private void noteField(VariableTree variable) {
        Element field = unit.element(variable);
        if (field == null || shortMethodsOnly) {
            return;
        }
        Set<Modifier> modifiers = field.getModifiers();
        boolean flat = unit.symbols.isFlat(field.asType());
        if (variable.getInitializer() != null && (!flat || RuntimeUse.in(variable.getInitializer(), unit))) {
            (modifiers.contains(Modifier.STATIC) ? staticInitialisers : instanceInitialisers).add(variable);
        }
        if (!flat && (modifiers.contains(Modifier.FINAL) || !Visibility.isExported(field))) {
            unit.file.closedFields.add(unit.symbols.key(field));
        }
    }

    private String initialiserKey(boolean isStatic) {
        return Keys.ofMember(unit.symbols.of(type).key(), isStatic ? "<clinit>" : "<fields>");
    }

    private void lowerInitialisers(List<Tree> initialisers, boolean isStatic) {
        if (initialisers.isEmpty()) {
            return;
        }
        Scope scope = open(initialiserKey(isStatic), "the initialiser of " + type.getSimpleName(), suppressed);
        scope.out.body.fileOnly = true;
        try {
            if (!isStatic) {
                scope.parameter(type);
            }
            for (Tree initialiser : initialisers) {
                if (initialiser instanceof VariableTree variable) {
                    initialise(scope, variable, isStatic);
                } else {
                    scope.statements.lower(initialiser);
                }
            }
            close(scope, tree);
        } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
            giveUp(scope.out.body, e);
        }
    }

    private void initialise(Scope scope, VariableTree variable, boolean isStatic) {
        Element field = Objects.requireNonNull(unit.element(variable));
        int mark = scope.out.markTemporaries();
        scope.suppressed = Suppressions.within(field, suppressed);
        int value = scope.expressions.lower(variable.getInitializer());
        scope.assignments.store(
                variable,
                isStatic ? scope.globals() : 0,
                unit.symbols.key(field),
                value,
                null,
                variable.getInitializer());
        scope.suppressed = suppressed;
        scope.out.releaseTemporaries(mark);
    }

    private void lowerMethod(MethodTree method, ExecutableElement element) {
        if (method.getBody() == null
                || shortMethodsOnly && method.getBody().getStatements().size() > SHORT_METHOD_STATEMENTS) {
            return;
        }
        boolean constructor = element.getKind() == ElementKind.CONSTRUCTOR;
        boolean isStatic = element.getModifiers().contains(Modifier.STATIC);
        String name = constructor ? "new " + type.getSimpleName() : type.getSimpleName() + "." + method.getName();
        Scope scope = open(unit.symbols.key(element), name, Suppressions.within(element, suppressed));
        Body body = scope.out.body;
        try {
            body.exported = Visibility.isExported(element);
            body.fileOnly = Visibility.isFileOnly(element, type);
            body.returnsValue = element.getReturnType().getKind() != TypeKind.VOID;
            scope.out.locks = element.getModifiers().contains(Modifier.SYNCHRONIZED) ? 1 : 0;
            if (!isStatic) {
                scope.parameter(type);
                noteOverrides(body, element, type);
            }
            for (VariableTree parameter : method.getParameters()) {
                scope.parameter(unit.element(parameter));
            }
            if (method.getName().contentEquals("main") && !staticInitialisers.isEmpty()) {
                callInitialisers(scope, method, true);
            }
            if (constructor) {
                lowerConstructor(scope, method);
            } else {
                scope.statements.lower(method.getBody());
            }
            close(scope, method);
        } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
            giveUp(body, e);
        }
    }

    private void lowerConstructor(Scope scope, MethodTree method) {
        boolean delegates = false;
        for (StatementTree statement : method.getBody().getStatements()) {
            scope.statements.lower(statement);
            if (statement instanceof ExpressionStatementTree expression
                    && expression.getExpression() instanceof MethodInvocationTree call
                    && unit.element(call.getMethodSelect()) instanceof ExecutableElement callee
                    && callee.getKind() == ElementKind.CONSTRUCTOR) {
                delegates = callee.getEnclosingElement() == type;
                if (!delegates && !instanceInitialisers.isEmpty()) {
                    callInitialisers(scope, method, false);
                }
            }
        }
        if (type.getKind() == ElementKind.RECORD && !delegates && !storesToThis(scope.out.body)) {
            for (int i = 0; i < type.getRecordComponents().size(); i++) {
                Element component = type.getRecordComponents().get(i);
                scope.assignments.store(method, 0, unit.symbols.key(component), i + 1, null, null);
            }
        }
    }

    private static boolean storesToThis(Body body) {
        for (Block block : body.blocks) {
            for (Instruction instruction : block.instructions) {
                if (instruction.op == Op.STORE && instruction.operands[0] == 0) {
                    return true;
                }
            }
        }
        return false;
    }

    private void callInitialisers(Scope scope, Tree at, boolean isStatic) {
        Instruction call = isStatic ? scope.out.value(Op.CALL) : scope.out.value(Op.CALL, 0);
        scope.out.link(call, initialiserKey(isStatic));
        call.site = scope.site(at);
    }

    private void lowerAccessor(ExecutableElement accessor) {
        Scope scope = open(unit.symbols.key(accessor), type.getSimpleName() + "." + accessor, suppressed);
        scope.out.body.returnsValue = true;
        scope.out.body.fileOnly = Visibility.isFileOnly(accessor, type);
        String field = Keys.ofMember(unit.symbols.of(type).key(), accessor.getSimpleName());
        scope.jumps.returnRegister(tree, scope.out.named(Op.LOAD, field, scope.parameter(type)));
        close(scope, tree);
    }

    private void noteOverrides(Body body, ExecutableElement method, TypeElement heir) {
        for (TypeMirror parentType : unit.symbols.types.directSupertypes(heir.asType())) {
            TypeElement parent = unit.symbols.classOf(parentType);
            if (parent == null
                    || unit.symbols.of(parent).kind() != TypeInfo.Kind.OTHER && unit.symbols.function(parent) == null) {
                continue;
            }
            for (ExecutableElement inherited : ElementFilter.methodsIn(parent.getEnclosedElements())) {
                if (inherited.getSimpleName().equals(method.getSimpleName())
                        && unit.symbols.elements.overrides(method, inherited, type)) {
                    body.exported |= Visibility.isExported(inherited)
                            && unit.symbols.of(parent).kind() == TypeInfo.Kind.OTHER;
                    body.overrides.add(unit.symbols.key(inherited));
                }
            }
            noteOverrides(body, method, parent);
        }
    }

    private Scope open(String key, String name, Set<String> suppressedInside) {
        return new Scope(unit, type, new Body(key, name, unit.file), suppressedInside);
    }

    private void close(Scope scope, Tree at) {
        scope.jumps.returnRegister(at, NONE);
        unit.file.bodies.add(scope.out.body);
    }

    private void giveUp(Body body, Throwable cause) {
        unit.notes.add(
                cause instanceof Emitter.TooLarge
                        ? body.name + " was not checked: it is over the limit of " + Emitter.INSTRUCTION_LIMIT
                                + " instructions"
                        : body.fault(cause));
    }
}
