package dev.goslice.checker.slips;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.Tree.Kind;
import com.sun.source.util.Trees;
import dev.goslice.checker.finding.Span;
import dev.goslice.checker.ir.Claim;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/** One attributed top-level class, and the questions that an inspection can ask about it. */
public final class Code extends AttributedTrees {
    public final Classes classes;
    public final Claims claims;
    public final Variables variables;
    public final Sources sources;
    public final Targets targets;
    public final Contents contents;
    public final Guards guards;
    public final Numbers numbers;
    public final Structs structs;
    public final Nulls nulls;

    private final CompilationUnitTree unit;
    private final Outline outline;
    private final Map<String, List<Node>> callsByName = new HashMap<>();
    private final List<Slip> slips = new ArrayList<>();
    private @Nullable String text;
    private @Nullable URI file;

    /** @param keys gives the key of a class or member */
    public Code(
            Trees trees, Classes classes, Function<Element, String> keys, CompilationUnitTree unit, ClassTree tree) {
        super(trees, unit);
        this.classes = classes;
        this.claims = new Claims(classes, keys);
        this.unit = unit;
        this.outline = new Outline(this);
        outline.scan(tree, null);
        for (Node call : all(Kind.METHOD_INVOCATION)) {
            Variables.add(callsByName, call.name(), call);
        }
        this.variables = new Variables(this);
        this.sources = new Sources(this);
        this.targets = new Targets(this);
        this.contents = new Contents(this);
        this.guards = new Guards(this);
        this.numbers = new Numbers(this);
        this.structs = new Structs(this);
        this.nulls = new Nulls(this);
    }

    public List<Slip> inspect(List<Inspection> inspections) {
        for (Inspection inspection : inspections) {
            inspection.inspect(this);
        }
        return slips;
    }

    /** What the inspections have found out that other classes may need. */
    public Set<Claim> shown() {
        return claims.forOthers;
    }

    /** The nodes of each kind in turn, in source order. */
    public List<Node> all(Kind... kinds) {
        List<Node> nodes = new ArrayList<>();
        for (Kind kind : kinds) {
            nodes.addAll(outline.byKind.getOrDefault(kind, List.of()));
        }
        return nodes;
    }

    /** The calls of methods with each simple name in turn. */
    public List<Node> calls(String... names) {
        List<Node> calls = new ArrayList<>();
        for (String name : names) {
            calls.addAll(callsByName.getOrDefault(name, List.of()));
        }
        return calls;
    }

    /** Every node, in source order. */
    public List<Node> nodes() {
        return outline.inOrder;
    }

    /** A node and all its descendants, in source order. */
    public List<Node> within(Node node) {
        return outline.inOrder.subList(node.first, node.last + 1);
    }

    public Slip report(Inspection rule, Node place, String message) {
        Slip slip = new Slip(rule.name(), place, message, claims.supposed());
        slips.add(slip);
        return slip;
    }

    /** The source of the whole file, for what trees do not keep: comments, and how a literal is spelled. */
    public String text() {
        if (text == null) {
            try {
                text = unit.getSourceFile().getCharContent(true).toString();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return text;
    }

    /** Whether a literal is negative only because its top bit is set, as {@code 0xBB67AE85} is and Go's never are. */
    public boolean isWrappedLiteral(Node node) {
        return (node.kind == Kind.INT_LITERAL || node.kind == Kind.LONG_LITERAL)
                && node.literal() instanceof Number value
                && value.longValue() < 0
                && text().startsWith("0", node.span().start());
    }

    Span span(Tree tree) {
        file = file == null ? unit.getSourceFile().toUri() : file;
        int start = (int) trees.getSourcePositions().getStartPosition(unit, tree);
        return new Span(
                file, start, Math.max(start, (int) trees.getSourcePositions().getEndPosition(unit, tree)));
    }

    long line(Tree tree) {
        return unit.getLineMap().getLineNumber(Math.max(0, span(tree).start()));
    }
}
