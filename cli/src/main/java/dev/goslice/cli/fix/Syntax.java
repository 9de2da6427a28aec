package dev.goslice.cli.fix;

import com.github.javaparser.JavaParser;
import com.github.javaparser.JavaToken;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.Position;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.nodeTypes.NodeWithSimpleName;
import dev.goslice.checker.finding.Span;
import dev.goslice.cli.source.Lines;
import dev.goslice.cli.source.SourceFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A file's syntax tree, with each node's place in the text. */
final class Syntax {
    private record Extent(int start, int end) {}

    private final String code;
    private final Lines lines;
    private final CompilationUnit unit;
    private final Map<Extent, Expression> expressions = new HashMap<>();
    private final Set<String> declaredNames = new HashSet<>();

    private Syntax(String code, CompilationUnit unit) {
        this.code = code;
        this.lines = new Lines(code);
        this.unit = unit;
        unit.walk(this::index);
    }

    private void index(Node node) {
        if (node instanceof Expression expression && node.getRange().isPresent()) {
            expressions.put(new Extent(start(expression), end(expression)), expression);
        } else if (node instanceof TypeDeclaration<?>
                || node instanceof MethodDeclaration
                || node instanceof VariableDeclarator
                || node instanceof Parameter) {
            declaredNames.add(((NodeWithSimpleName<?>) node).getNameAsString());
        }
    }

    /** Statements with syntax errors are passed over; an error elsewhere gives an empty tree. */
    static Syntax parse(SourceFile file) {
        ParserConfiguration configuration = new ParserConfiguration()
                .setLanguageLevel(ParserConfiguration.LanguageLevel.BLEEDING_EDGE)
                .setAttributeComments(false)
                .setTabSize(1);
        String code = file.code();
        return new Syntax(
                code, new JavaParser(configuration).parse(code).getResult().orElseGet(CompilationUnit::new));
    }

    CompilationUnit unit() {
        return unit;
    }

    /** Whether a class, method or variable anywhere in the file has this name. */
    boolean declares(String name) {
        return declaredNames.contains(name);
    }

    /** The method, field or initializer that a node is part of. */
    static Node memberAround(Node node) {
        Node member = node;
        while (!(member instanceof BodyDeclaration<?>) && member.getParentNode().isPresent()) {
            member = member.getParentNode().orElseThrow();
        }
        return member;
    }

    static boolean declaresLocal(Node member, String name) {
        return member.stream()
                .anyMatch(node -> (node instanceof VariableDeclarator || node instanceof Parameter)
                        && ((NodeWithSimpleName<?>) node).getNameAsString().equals(name));
    }

    /** Where each member of a top-level or nested class begins. */
    List<Integer> memberStarts() {
        List<Integer> starts = new ArrayList<>();
        unit.getTypes().forEach(type -> addMemberStarts(type, starts));
        return starts;
    }

    private void addMemberStarts(TypeDeclaration<?> type, List<Integer> starts) {
        for (BodyDeclaration<?> member : type.getMembers()) {
            member.getBegin().ifPresent(begin -> starts.add(offset(begin)));
            member.ifTypeDeclaration(nested -> addMemberStarts(nested, starts));
        }
    }

    /** The expression that covers exactly this span. */
    <T extends Expression> T at(Span span, Class<T> kind) throws NotApplicableException {
        return Optional.ofNullable(expressions.get(new Extent(span.start(), span.end())))
                .filter(kind::isInstance)
                .map(kind::cast)
                .orElseThrow(NotApplicableException::new);
    }

    /** The expression at this span, or else the smallest node that covers it. */
    Node around(Span span) {
        // The search from the top would cost as much as the class has members.
        Node exact = expressions.get(new Extent(span.start(), span.end()));
        if (exact != null) {
            return exact;
        }
        Node node = unit;
        while (true) {
            Optional<Node> inner = node.getChildNodes().stream()
                    .filter(child ->
                            child.getRange().isPresent() && start(child) <= span.start() && span.end() <= end(child))
                    .findFirst();
            if (inner.isEmpty()) {
                return node;
            }
            node = inner.get();
        }
    }

    int start(Node node) {
        return offset(node.getBegin().orElseThrow());
    }

    int end(Node node) {
        return offset(node.getEnd().orElseThrow()) + 1;
    }

    String text(Node node) {
        return code.substring(start(node), end(node));
    }

    /** The first token after the node that is neither white space nor a comment. */
    JavaToken tokenAfter(Node node) {
        JavaToken token = node.getTokenRange().orElseThrow().getEnd();
        do {
            token = token.getNextToken().orElseThrow();
        } while (token.getCategory().isWhitespaceOrComment());
        return token;
    }

    int start(JavaToken token) {
        return offset(token.getRange().orElseThrow().begin);
    }

    /** The identifier that starts at an offset, or an empty string. */
    String nameAt(int offset) {
        int end = offset;
        while (end < code.length() && Character.isJavaIdentifierPart(code.charAt(end))) {
            end++;
        }
        return code.substring(offset, end);
    }

    /** Whether only white space lies between two offsets. */
    boolean isBlank(int start, int end) {
        return code.substring(start, end).isBlank();
    }

    /** Adds a statement or an import after this one: on a line of its own, unless this one shares its line. */
    TextEdit lineAfter(Node node, String text) {
        int end = end(node);
        int lineEnd = lines.end(lines.line(end));
        String rest = code.substring(end, lineEnd).strip();
        return rest.isEmpty() || rest.startsWith("//")
                ? new TextEdit(lineEnd, lineEnd, lineBreak(node) + text)
                : new TextEdit(end, end, " " + text);
    }

    /** What starts a new line that is indented as the node's first line is. */
    String lineBreak(Node node) {
        int line = lines.line(start(node));
        return lines.terminator(line) + lines.indent(line);
    }

    private int offset(Position position) {
        return lines.start(position.line - 1) + position.column - 1;
    }
}
