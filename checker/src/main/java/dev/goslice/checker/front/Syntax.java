package dev.goslice.checker.front;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Questions about the shape of trees. */
final class Syntax {
    private static final int QUOTED_DEPTH = 4;
    private static final String ELIDED = "...";

    private Syntax() {}

    static Tree bare(Tree tree) {
        Tree inner = tree;
        while (inner instanceof ParenthesizedTree parenthesized) {
            inner = parenthesized.getExpression();
        }
        return inner;
    }

    /** The direct children of any tree, also of a kind that is newer than Java 17. */
    static List<Tree> children(Tree tree) {
        List<Tree> children = new ArrayList<>();
        tree.accept(
                new TreeScanner<@Nullable Void, @Nullable Void>() {
                    @Override
                    public @Nullable Void scan(@Nullable Tree child, @Nullable Void unused) {
                        if (child != null) {
                            children.add(child);
                        }
                        return null;
                    }
                },
                null);
        return children;
    }

    static boolean mentions(String source, String identifier) {
        for (int at = source.indexOf(identifier); at >= 0; at = source.indexOf(identifier, at + 1)) {
            int end = at + identifier.length();
            if ((at == 0 || !Character.isJavaIdentifierPart(source.charAt(at - 1)))
                    && (end == source.length() || !Character.isJavaIdentifierPart(source.charAt(end)))) {
                return true;
            }
        }
        return false;
    }

    /** A short rendering for messages, which is the same however the source is laid out. */
    static CharSequence quote(Tree tree) {
        return quote(tree, QUOTED_DEPTH);
    }

    private static CharSequence quote(Tree tree, int depth) {
        if (tree instanceof IdentifierTree identifier) {
            return identifier.getName();
        }
        if (depth == 0) {
            return ELIDED;
        }
        StringBuilder text = new StringBuilder();
        if (tree instanceof MemberSelectTree select) {
            text.append(quote(select.getExpression(), depth - 1)).append('.').append(select.getIdentifier());
        } else if (tree instanceof MethodInvocationTree call) {
            text.append(quote(call.getMethodSelect(), depth)).append('(');
            List<? extends ExpressionTree> arguments = call.getArguments();
            for (int i = 0; i < arguments.size() && i < 3; i++) {
                text.append(i == 0 ? "" : ", ").append(i == 2 ? ELIDED : quote(arguments.get(i), depth / 2));
            }
            text.append(')');
        } else if (tree instanceof ArrayAccessTree access) {
            text.append(quote(access.getExpression(), depth - 1));
            text.append('[').append(quote(access.getIndex(), depth / 2)).append(']');
        } else if (tree instanceof ParenthesizedTree parenthesized) {
            return quote(parenthesized.getExpression(), depth);
        } else if (tree instanceof TypeCastTree cast) {
            return quote(cast.getExpression(), depth);
        } else if (tree instanceof BinaryTree sum
                && (tree.getKind() == Tree.Kind.PLUS || tree.getKind() == Tree.Kind.MINUS)) {
            text.append(quote(sum.getLeftOperand(), depth - 1))
                    .append(tree.getKind() == Tree.Kind.PLUS ? " + " : " - ")
                    .append(quote(sum.getRightOperand(), depth - 1));
        } else if (tree instanceof LiteralTree literal && literal.getValue() instanceof Number number) {
            text.append(number);
        } else {
            return ELIDED;
        }
        return text;
    }
}
