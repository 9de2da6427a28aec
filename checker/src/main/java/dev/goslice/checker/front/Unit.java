package dev.goslice.checker.front;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import dev.goslice.checker.ir.Expr;
import dev.goslice.checker.ir.SourceFile;
import dev.goslice.checker.slips.AttributedTrees;
import dev.goslice.effects.Effect;
import dev.goslice.effects.Operation;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/** What javac's attribution says about the trees of one file. */
final class Unit extends AttributedTrees {
    final Symbols symbols;
    final StructSizes structSizes;
    final SourceFile file;
    final List<String> notes;

    /** The local variables that each local or anonymous class reads from the code around it. */
    final Map<TypeElement, Set<Element>> classCaptures = new IdentityHashMap<>();

    private final SourcePositions positions;
    private int lambdaCount;

    Unit(Trees trees, Symbols symbols, SourceFile file, List<String> notes) {
        super(trees, file.unit);
        this.symbols = symbols;
        this.structSizes = new StructSizes(symbols, trees);
        this.file = file;
        this.notes = notes;
        this.positions = trees.getSourcePositions();
    }

    /** What the table of effects says that a call does, if the tree is a call of the runtime. */
    @Nullable
    Operation operation(Tree tree) {
        if (Syntax.bare(tree) instanceof MethodInvocationTree call
                && element(call.getMethodSelect()) instanceof ExecutableElement method) {
            Effect effect = symbols.effect(method);
            return effect == null ? null : effect.operation();
        }
        return null;
    }

    /** The value of a literal or named constant that is an integer or a char. */
    @Nullable
    Long integer(Tree tree) {
        Tree bare = Syntax.bare(tree);
        if (bare.getKind() == Tree.Kind.UNARY_MINUS) {
            Long negated = integer(((UnaryTree) bare).getExpression());
            return negated == null ? null : -negated;
        }
        if (bare instanceof LiteralTree literal) {
            return asInteger(literal.getValue());
        }
        return isName(bare) && element(bare) instanceof VariableElement variable
                ? asInteger(variable.getConstantValue())
                : null;
    }

    static @Nullable Long asInteger(@Nullable Object constant) {
        if (constant instanceof Character character) {
            return (long) character;
        }
        if (constant instanceof Boolean truth) {
            return truth ? 1L : 0L;
        }
        return constant instanceof Number number && !(number instanceof Double || number instanceof Float)
                ? number.longValue()
                : null;
    }

    /** Whether two expressions name the same variable, field or element. */
    boolean samePlace(Tree first, Tree second) {
        Tree a = Syntax.bare(first);
        Tree b = Syntax.bare(second);
        if (a instanceof ArrayAccessTree left && b instanceof ArrayAccessTree right) {
            return samePlace(left.getExpression(), right.getExpression());
        }
        if (a instanceof MethodInvocationTree left && b instanceof MethodInvocationTree right) {
            return samePlace(left.getMethodSelect(), right.getMethodSelect());
        }
        if (!isName(a) || !isName(b) || !Objects.equals(element(a), element(b))) {
            return false;
        }
        Tree left = qualifier(a);
        Tree right = qualifier(b);
        return left == null || right == null ? left == right : samePlace(left, right);
    }

    private @Nullable Tree qualifier(Tree name) {
        if (!(name instanceof MemberSelectTree select) || element(select.getExpression()) instanceof TypeElement) {
            return null;
        }
        return select.getExpression() instanceof IdentifierTree owner
                        && owner.getName().contentEquals("this")
                ? null
                : select.getExpression();
    }

    static boolean isName(Tree tree) {
        return tree instanceof IdentifierTree || tree instanceof MemberSelectTree;
    }

    Expr expr(Tree tree, String text, boolean assignable) {
        return new Expr(
                file,
                text,
                (int) positions.getStartPosition(file.unit, tree),
                (int) positions.getEndPosition(file.unit, tree),
                assignable);
    }

    int nextLambdaNumber() {
        return lambdaCount++;
    }
}
