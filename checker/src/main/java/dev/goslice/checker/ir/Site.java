package dev.goslice.checker.ir;

import com.sun.source.tree.Tree;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A place that a finding can point at. The copies of a finally block share their sites. */
public final class Site implements Comparable<Site> {
    /** Stands for every rule in {@code @SuppressWarnings}. */
    public static final String ALL_RULES = "all";

    public final Tree tree;
    public final Expr expr;
    private final @Nullable Expr[] operands;
    private final Set<String> suppressed;

    /** The method that it is in, and its number among that method's sites. */
    private String method = "";

    private int number;

    public Site(Tree tree, Expr expr, @Nullable Expr[] operands, Set<String> suppressed) {
        this.tree = tree;
        this.expr = expr;
        this.operands = operands;
        this.suppressed = suppressed;
    }

    /** The source of the instruction's operand, unless it is a number or is not written out. */
    public @Nullable Expr operand(int position) {
        return position >= 0 && position < operands.length ? operands[position] : null;
    }

    public Site in(Body body) {
        method = body.key;
        number = body.siteCount++;
        return this;
    }

    public boolean isIn(Body body) {
        return method.equals(body.key);
    }

    /** A name by which other files can speak of this place. It changes only when its own method does. */
    public String anchor() {
        String anchor = method + '@' + number;
        file().anchors.put(anchor, this);
        return anchor;
    }

    public SourceFile file() {
        return expr.file();
    }

    public long line() {
        return expr.line();
    }

    public boolean suppresses(String rule) {
        return suppressed.contains(rule) || suppressed.contains(ALL_RULES);
    }

    /** Orders the sites of one file. */
    @Override
    public int compareTo(Site other) {
        return expr.start() == other.expr.start()
                ? Integer.compare(expr.end(), other.expr.end())
                : Integer.compare(expr.start(), other.expr.start());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Site site && site.tree == tree;
    }

    @Override
    public int hashCode() {
        return expr.start();
    }
}
