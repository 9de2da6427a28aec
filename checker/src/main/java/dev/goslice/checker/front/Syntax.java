package dev.goslice.checker.front;

import static dev.goslice.checker.ir.Expr.ELIDED;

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
    static String quote(Tree tree) {
        return tree instanceof IdentifierTree identifier
                ? identifier.getName().toString()
                : quote(new StringBuilder(), tree, QUOTED_DEPTH).toString();
    }

    // A name that is appended as a CharSequence decodes itself again for each of its characters.
    private static StringBuilder quote(StringBuilder text, Tree tree, int depth) {
        if (tree instanceof IdentifierTree identifier) {
            return text.append(identifier.getName().toString());
        }
        if (depth == 0) {
            return text.append(ELIDED);
        }
        return switch (tree.getKind()) {
            case MEMBER_SELECT -> {
                MemberSelectTree select = (MemberSelectTree) tree;
                yield quote(text, select.getExpression(), depth - 1)
                        .append('.')
                        .append(select.getIdentifier().toString());
            }
            case METHOD_INVOCATION -> quoteCall(text, (MethodInvocationTree) tree, depth);
            case ARRAY_ACCESS -> {
                ArrayAccessTree access = (ArrayAccessTree) tree;
                quote(text, access.getExpression(), depth - 1).append('[');
                yield quote(text, access.getIndex(), depth / 2).append(']');
            }
            case PARENTHESIZED -> quote(text, ((ParenthesizedTree) tree).getExpression(), depth);
            case TYPE_CAST -> quote(text, ((TypeCastTree) tree).getExpression(), depth);
            case PLUS, MINUS -> {
                BinaryTree sum = (BinaryTree) tree;
                quote(text, sum.getLeftOperand(), depth - 1).append(tree.getKind() == Tree.Kind.PLUS ? " + " : " - ");
                yield quote(text, sum.getRightOperand(), depth - 1);
            }
            default ->
                text.append(
                        tree instanceof LiteralTree literal && literal.getValue() instanceof Number number
                                ? number
                                : ELIDED);
        };
    }

    private static StringBuilder quoteCall(StringBuilder text, MethodInvocationTree call, int depth) {
        quote(text, call.getMethodSelect(), depth).append('(');
        List<? extends ExpressionTree> arguments = call.getArguments();
        for (int i = 0; i < arguments.size() && i < 2; i++) {
            quote(text.append(i == 0 ? "" : ", "), arguments.get(i), depth / 2);
        }
        return text.append(arguments.size() > 2 ? ", " + ELIDED + ")" : ")");
    }
}
