package dev.goslice.checker.slips;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * The symbols and types that javac has worked out for the trees of one file. javac wants the path from the file to a
 * tree, but reads only its last step, so the path given here leaves out the trees in between.
 */
public abstract class AttributedTrees {
    protected final Trees trees;
    private final TreePath root;

    protected AttributedTrees(Trees trees, CompilationUnitTree unit) {
        this.trees = trees;
        this.root = new TreePath(unit);
    }

    public final @Nullable Element element(Tree tree) {
        return trees.getElement(new TreePath(root, tree));
    }

    public final @Nullable TypeMirror type(Tree tree) {
        return trees.getTypeMirror(new TreePath(root, tree));
    }
}
