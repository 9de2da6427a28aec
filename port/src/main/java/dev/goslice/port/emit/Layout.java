package dev.goslice.port.emit;

import dev.goslice.port.go.GoFile;
import dev.goslice.port.go.Node;
import dev.goslice.port.go.Span;
import dev.goslice.port.java.Literals;
import dev.goslice.port.java.Marks;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;

/** Carries a Go file's comments, empty lines and line breaks over to the Java. Each comment is written once. */
final class Layout {
    private final GoFile file;
    private final int number;
    private final Set<GoFile.Comment> written = new HashSet<>();

    /** The number is the one by which lines of Java refer to the file. */
    Layout(GoFile file, int number) {
        this.number = number;
        this.file = file;
    }

    /** What goes before a binary operator: a line break if Go has one there. */
    static String gap(Node binary) {
        return binary.get("Y").span().line() > binary.get("X").span().endLine() ? "\n" : " ";
    }

    /** A span that ends where this one starts, for the opening of a list or block. */
    static Span opening(Span span) {
        return new Span(span.start(), span.start(), span.line(), span.line());
    }

    static Span closing(Span span) {
        return new Span(span.end(), span.end(), span.endLine(), span.endLine());
    }

    /** The comments and empty lines between two things, as lines that each begin with a line break. */
    String between(Span previous, Span next) {
        StringBuilder out = new StringBuilder();
        int line = previous.endLine();
        for (GoFile.Comment comment : unwritten(previous.start(), next.start())) {
            out.append(comment.span().line() > line + 1 ? "\n" : "");
            lines(comment).forEach(text -> out.append("\n//").append(Literals.commentLine(text)));
            line = Math.max(line, comment.span().endLine());
        }
        return out + (next.line() > line + 1 && next.end() > next.start() ? "\n" : "");
    }

    /** The comment that ends the line on which something ends, provided that it starts before the limit. */
    String trailing(Span span, int limit) {
        StringBuilder out = new StringBuilder();
        for (GoFile.Comment comment = file.commentFrom(span.end());
                comment != null
                        && comment.span().endLine() == span.endLine()
                        && comment.span().start() < limit;
                comment = file.commentFrom(comment.span().end())) {
            if (!isDirective(comment) && written.add(comment)) {
                out.append(" //").append(Literals.commentLine(lines(comment).get(0)));
            }
        }
        return out.toString();
    }

    /** The comments above a declaration. Those that touch it become its Javadoc. */
    String documentation(Span previous, Span declaration) {
        List<GoFile.Comment> above = new ArrayList<>(file.comments(previous.end(), declaration.start()));
        above.removeIf(comment -> comment.span().line() == previous.endLine() || !written.add(comment));
        int first = above.size();
        for (int line = declaration.line();
                first > 0 && above.get(first - 1).span().endLine() >= line - 1;
                first--) {
            line = above.get(first - 1).span().line();
        }
        List<String> loose = text(above.subList(0, first));
        return commented(loose) + (loose.isEmpty() ? "" : "\n") + javadoc(text(above.subList(first, above.size())));
    }

    /** The comments above the package clause that are not the package's documentation, such as a licence. */
    String preamble() {
        List<GoFile.Comment> above =
                new ArrayList<>(file.comments(0, file.clause().start()));
        above.removeAll(packageComments());
        List<String> lines = text(above);
        return lines.isEmpty() ? "" : commented(lines).substring(1) + "\n\n";
    }

    String packageDocumentation() {
        return javadoc(text(packageComments()));
    }

    private List<GoFile.Comment> packageComments() {
        List<GoFile.Comment> above = file.comments(0, file.clause().start());
        int first = above.size();
        for (int line = file.clause().line();
                first > 0 && above.get(first - 1).span().endLine() >= line - 1;
                first--) {
            line = above.get(first - 1).span().line();
        }
        return above.subList(first, above.size());
    }

    /** Elements with commas between them, on the lines that Go has them on. */
    String list(Span opening, List<Node> nodes, int limit, IntFunction<String> element) {
        StringBuilder out = new StringBuilder();
        Span previous = opening;
        boolean broken = false;
        for (int i = 0; i < nodes.size(); i++) {
            Span span = nodes.get(i).span();
            out.append(i > 0 ? "," : "");
            if (span.line() > previous.endLine()) {
                out.append(broken ? "" : Marks.beginContinued());
                broken = true;
                out.append(trailing(previous, span.start()))
                        .append(between(previous, span))
                        .append('\n')
                        .append(Marks.origin(number, span.line()));
            } else if (i > 0) {
                out.append(' ');
            }
            out.append(element.apply(i));
            previous = span;
        }
        String last = broken ? trailing(previous, limit) : "";
        return out + last + (broken ? Marks.endContinued() : "") + (last.isEmpty() ? "" : "\n");
    }

    private List<GoFile.Comment> unwritten(int from, int to) {
        return file.comments(from, to).stream()
                .filter(comment -> !isDirective(comment) && written.add(comment))
                .toList();
    }

    private static boolean isDirective(GoFile.Comment comment) {
        return comment.text().startsWith("//go:")
                || comment.text().startsWith("// +build")
                || comment.text().startsWith("//line ");
    }

    private static List<String> text(List<GoFile.Comment> comments) {
        List<String> lines = new ArrayList<>();
        int line = Integer.MAX_VALUE - 1;
        for (GoFile.Comment comment : comments) {
            if (!isDirective(comment)) {
                if (comment.span().line() > line + 1) {
                    lines.add("");
                }
                lines.addAll(lines(comment));
            }
            line = lines.isEmpty() ? line : comment.span().endLine();
        }
        while (!lines.isEmpty() && lines.get(lines.size() - 1).isBlank()) {
            lines.remove(lines.size() - 1);
        }
        return lines;
    }

    private static List<String> lines(GoFile.Comment comment) {
        String text = comment.text();
        if (text.startsWith("//")) {
            return List.of(text.substring(2));
        }
        List<String> lines = text.substring(2, text.length() - 2)
                .strip()
                .lines()
                .map(line -> " " + line)
                .toList();
        return lines.isEmpty() ? List.of("") : lines;
    }

    static String commented(List<String> lines) {
        StringBuilder out = new StringBuilder();
        lines.forEach(line -> out.append("\n//").append(Literals.commentLine(line)));
        return out.toString();
    }

    private static String javadoc(List<String> lines) {
        List<String> safe = lines.stream()
                .map(line -> Literals.javadocLine(
                        line.isEmpty() || Character.isWhitespace(line.charAt(0)) ? line : " " + line))
                .toList();
        return safe.isEmpty()
                ? ""
                : safe.size() == 1 ? "\n/**" + safe.get(0) + " */" : "\n/**\n *" + String.join("\n *", safe) + "\n */";
    }
}
