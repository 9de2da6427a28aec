package dev.goslice.port.go;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A typed Go file. */
public final class GoFile {
    public record Comment(Span span, String text) {}

    private final GoPackage owner;
    private final int number;
    private final List<Node> declarations;
    private final TreeMap<Integer, Comment> comments = new TreeMap<>();
    private final TreeMap<Integer, Node> byEnd = new TreeMap<>();
    private final Span clause;
    private final boolean sharedLoopVariables;
    private final Lazy<byte[]> bytes = new Lazy<>(this::read);

    public GoFile(
            GoPackage owner,
            int number,
            List<Node> declarations,
            List<Comment> comments,
            Span clause,
            boolean sharedLoopVariables) {
        this.owner = owner;
        this.number = number;
        this.declarations = declarations;
        this.clause = clause;
        this.sharedLoopVariables = sharedLoopVariables;
        comments.forEach(comment -> this.comments.put(comment.span.start(), comment));
        declarations.forEach(declaration -> byEnd.put(declaration.span().end(), declaration));
    }

    public GoPackage owner() {
        return owner;
    }

    public int number() {
        return number;
    }

    public Path path() {
        return owner.listing().files().get(number);
    }

    public boolean isTest() {
        return owner.isTestFile(number);
    }

    public List<Node> declarations() {
        return declarations;
    }

    /** The name in the package clause. */
    public Span clause() {
        return clause;
    }

    /** Whether all rounds of a loop share its variables, as before Go 1.22. */
    public boolean sharesLoopVariables() {
        return sharedLoopVariables;
    }

    /** The comments that start between two offsets. */
    public List<Comment> comments(int from, int to) {
        return from >= to ? List.of() : List.copyOf(comments.subMap(from, to).values());
    }

    /** The first comment that starts at an offset or after it. */
    public @Nullable Comment commentFrom(int offset) {
        Map.Entry<Integer, Comment> next = comments.ceilingEntry(offset);
        return next == null ? null : next.getValue();
    }

    /** The top-level declaration that holds an offset. */
    public Node outermostAt(int offset) {
        return Objects.requireNonNull(byEnd.higherEntry(offset)).getValue();
    }

    /** The span of the declaration before the one that holds an offset, or of the package's name if there is none. */
    public Span before(int offset) {
        Map.Entry<Integer, Node> previous = byEnd.floorEntry(offset);
        return previous == null ? clause : previous.getValue().span();
    }

    Node declarationAt(int offset) {
        Node[] innermost = {outermostAt(offset)};
        innermost[0].walk(node -> {
            boolean holds = node.span().contains(offset);
            if (holds && (node.is(Node.Kind.TYPE_SPEC) || node.is(Node.Kind.VALUE_SPEC))) {
                innermost[0] = node;
            }
            return holds;
        });
        return innermost[0];
    }

    public String text(Span span) {
        return new String(bytes.get(), span.start(), span.end() - span.start(), StandardCharsets.UTF_8);
    }

    private byte[] read() {
        try {
            return Files.readAllBytes(path());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
