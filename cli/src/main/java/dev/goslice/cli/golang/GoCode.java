package dev.goslice.cli.golang;

import dev.goslice.port.go.GoFile;
import dev.goslice.port.go.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the Go that a piece of translated Java stands for, in one declaration. Both are reduced to words, such as {@code
 * m raw [: 0} for {@code m.Raw[:0]} and for {@code this.raw.to(0)}, and the words are compared.
 */
final class GoCode {
    private static final String SLICING = "[:";
    private static final String INDEXING = "[";
    private static final int LONGEST_QUOTE = 60;

    /** The library's methods that stand for Go's syntax. */
    private static final Map<String, String> OPERATORS = Map.of(
            "slice", SLICING,
            "from", SLICING,
            "to", SLICING,
            "get", INDEXING,
            "at", INDEXING,
            "ref", INDEXING,
            "appendAll", "append");

    /** A gap, or a name or number and whether it is called with arguments, or with none. */
    private static final Pattern JAVA_WORD = Pattern.compile("\\.\\.\\.|([\\p{L}\\d_]+)(\\(\\)?)?");

    /** What the translation adds to a name to keep it apart from another. */
    private static final Pattern SUFFIX = Pattern.compile("(\\d*|argument|internal)$");

    private final GoFile file;
    private final List<Node> expressions = new ArrayList<>();
    private final Set<String> names = new HashSet<>();
    private String receiver = "this";

    GoCode(GoFile file, Node declaration) {
        this.file = file;
        Set<Node> called = new HashSet<>();
        declaration.walk(node -> {
            called.addAll(node.list("Fun"));
            if (node.is(Node.Kind.IDENT)) {
                names.add(lower(node.token()));
            }
            if ((node.hasType() || node.is(Node.Kind.IDENT)) && !node.isType() && !called.contains(node)) {
                expressions.add(node);
            }
            return true;
        });
        for (Node list : declaration.list("Recv")) {
            list.get("List").list("Names").forEach(name -> receiver = lower(name.token()));
        }
    }

    /** The source of the expression that has most in common with the Java, and of several the nearest to a line. */
    Optional<String> spelling(String java, int line) {
        StringBuilder shape = new StringBuilder();
        List<String> wanted = new ArrayList<>();
        JAVA_WORD.matcher(java).results().forEach(word -> shape.append(pattern(word, wanted)));
        Pattern pattern = Pattern.compile(shape.toString());
        return expressions.stream()
                .filter(node -> node.span().line() == node.span().endLine()
                        && node.span().end() - node.span().start() <= LONGEST_QUOTE)
                .filter(node -> words(node).anyMatch(word -> names.contains(word) && wanted.contains(word)))
                .filter(node -> pattern.matcher(String.join(" ", words(node).toList()) + " ")
                        .matches())
                .min(Comparator.<Node>comparingLong(node ->
                                -words(node).distinct().filter(wanted::contains).count())
                        .thenComparingInt(node -> Math.abs(node.span().line() - line))
                        .thenComparingInt(Node::size))
                .map(node -> file.text(node.span()));
    }

    /** The function that a statement on the line calls. */
    Optional<String> calledOn(int line) {
        return expressions.stream()
                .filter(node -> node.isCall() && node.span().line() == line)
                .findFirst()
                .map(call -> file.text(call.get("Fun").span()));
    }

    /** The translation adds calls, fields and zeros of its own, so only a variable of the Go has to be there. */
    private String pattern(MatchResult found, List<String> wanted) {
        String java = found.group(1);
        if (java == null) {
            return "(?:\\S+ )*";
        }
        String call = found.group(2);
        String word = java.equals("this") ? receiver : lower(java);
        word = names.contains(word) || Character.isDigit(java.charAt(0)) ? word : withoutSuffix(word);
        String operator = call == null ? word : OPERATORS.getOrDefault(java, word);
        wanted.addAll(List.of(word, operator));
        String either = "(?:(?:" + Pattern.quote(word) + "|" + Pattern.quote(operator) + ") )";
        boolean required = wanted.size() == 2 || names.contains(word) && call == null;
        return required ? either : either + "?";
    }

    private static Stream<String> words(Node node) {
        return switch (node.kind()) {
            case IDENT -> Stream.of(lower(node.token()));
            case BASIC_LIT -> Character.isDigit(node.token().charAt(0)) ? Stream.of(node.token()) : Stream.empty();
            case SLICE_EXPR, INDEX_EXPR ->
                Stream.of(
                                words(node.x()),
                                Stream.of(node.is(Node.Kind.SLICE_EXPR) ? SLICING : INDEXING),
                                node.children().stream().skip(1).flatMap(GoCode::words))
                        .flatMap(part -> part);
            default -> node.children().stream().flatMap(GoCode::words);
        };
    }

    /** The translation changes a name's case, and puts underscores in a constant's. */
    static String lower(String name) {
        return name.replace("_", "").toLowerCase(Locale.ROOT);
    }

    static String withoutSuffix(String name) {
        return SUFFIX.matcher(name).replaceFirst("");
    }
}
