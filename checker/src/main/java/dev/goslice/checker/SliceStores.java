package dev.goslice.checker;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BindingPatternTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import dev.goslice.optimizer.decode.Declarations;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Tells the class-file pass which stores of slices declare a variable, in the order in which javac writes them. */
final class SliceStores extends TreePathScanner<@Nullable Void, @Nullable Void> {
    private final JavacTask task;
    private final Trees trees;
    private final Declarations declarations;

    /** The variables that have been declared without a value, and not been given one yet. */
    private final Set<Element> blank = new HashSet<>();

    private String owner = "";
    private List<Boolean> stores = new ArrayList<>();

    SliceStores(JavacTask task, Trees trees, Declarations declarations) {
        this.task = task;
        this.trees = trees;
        this.declarations = declarations;
    }

    @Override
    public @Nullable Void visitClass(ClassTree tree, @Nullable Void unused) {
        String outer = owner;
        List<Boolean> outerStores = stores;
        if (trees.getElement(getCurrentPath()) instanceof TypeElement type) {
            owner = task.getElements().getBinaryName(type).toString();
            stores = new ArrayList<>();
            scan(tree.getMembers(), null);
        }
        owner = outer;
        stores = outerStores;
        return null;
    }

    @Override
    public @Nullable Void visitMethod(MethodTree tree, @Nullable Void unused) {
        return describe(tree.getName().toString(), tree.getBody());
    }

    @Override
    public @Nullable Void visitLambdaExpression(LambdaExpressionTree tree, @Nullable Void unused) {
        return describe(null, tree.getBody());
    }

    private @Nullable Void describe(@Nullable String method, @Nullable Tree body) {
        List<Boolean> outerStores = stores;
        stores = new ArrayList<>();
        scan(body, null);
        if (stores.size() > 1) {
            declarations.add(owner, method, stores);
        }
        stores = outerStores;
        return null;
    }

    @Override
    public @Nullable Void visitForLoop(ForLoopTree tree, @Nullable Void unused) {
        scan(tree.getInitializer(), null);
        scan(tree.getCondition(), null);
        scan(tree.getStatement(), null);
        return scan(tree.getUpdate(), null);
    }

    @Override
    public @Nullable Void visitVariable(VariableTree tree, @Nullable Void unused) {
        scan(tree.getInitializer(), null);
        Element variable = trees.getElement(getCurrentPath());
        if (variable != null && holdsSlice(variable)) {
            Tree parent = getCurrentPath().getParentPath().getLeaf();
            if (parent instanceof EnhancedForLoopTree || parent instanceof BindingPatternTree) {
                stores.add(true);
            } else if (tree.getInitializer() == null) {
                blank.add(variable);
            } else if (tree.getInitializer().getKind() != Tree.Kind.NULL_LITERAL) {
                stores.add(true);
            }
        }
        return null;
    }

    @Override
    public @Nullable Void visitAssignment(AssignmentTree tree, @Nullable Void unused) {
        super.visitAssignment(tree, null);
        if (tree.getVariable() instanceof IdentifierTree name
                && tree.getExpression().getKind() != Tree.Kind.NULL_LITERAL) {
            Element variable = trees.getElement(new TreePath(getCurrentPath(), name));
            if (variable != null && holdsSlice(variable)) {
                stores.add(blank.remove(variable));
            }
        }
        return null;
    }

    private boolean holdsSlice(Element variable) {
        TypeMirror type = variable.asType();
        type = type.getKind() == TypeKind.TYPEVAR ? task.getTypes().erasure(type) : type;
        if (variable.getKind() == ElementKind.FIELD || !(type instanceof DeclaredType declared)) {
            return false;
        }
        String name = ((TypeElement) declared.asElement()).getQualifiedName().toString();
        return name.startsWith("dev.goslice.") && name.endsWith("Slice");
    }
}
