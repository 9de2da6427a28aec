package dev.goslice.cli.golang;

import dev.goslice.port.go.GoFile;
import dev.goslice.port.go.Node;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rewords a message about translated Java for the reader of the Go. */
final class GoWords {
    private static final String ARGUMENT = "((?:[^(),]|\\([^()]*\\))*)";

    /** Pairs of a pattern for the library's spelling and Go's. */
    private static final List<String> SPELLINGS = List.of(
            "\\.slice\\(\\)",
            "[:]",
            "\\.from\\(" + ARGUMENT + "\\)",
            "[$1:]",
            "\\.to\\(" + ARGUMENT + "\\)",
            "[:$1]",
            "\\.slice\\(" + ARGUMENT + ", " + ARGUMENT + "\\)",
            "[$1:$2]",
            "\\.slice\\(" + ARGUMENT + ", " + ARGUMENT + ", " + ARGUMENT + "\\)",
            "[$1:$2:$3]",
            "\\.get\\(\\)",
            "",
            "\\.(?:get|at|ref)\\(" + ARGUMENT + "\\)",
            "[$1]",
            "make\\(type, ",
            "make([]T, ",
            "use ref in place of get",
            "index the slice in place",
            "\\bappendAll\\b",
            "append",
            "\\bmakeMap\\b",
            "make",
            "\\bfromString\\(",
            "[]byte(",
            "\\b(a|the) (Ptr|ref)\\b",
            "$1 pointer",
            "\\bthe method\\b",
            "the function",
            "\\bthread",
            "goroutine");

    private static final Pattern LINE = Pattern.compile("\\bline (\\d+)");
    private static final Pattern LIBRARY_CALL = Pattern.compile("\\b(Slices|Bytes|Maps)\\.(\\w)");
    private static final Pattern CODE = Pattern.compile("'[^']+'|(?<=\\w\\()[^ ]+(?=\\))");
    private static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\d_]*");

    private final IntUnaryOperator goLine;
    private final Set<String> names = new HashSet<>();
    private final Map<String, String> byJavaSpelling = new HashMap<>();

    /** For a finding at that line. The function gives the Go line for a line of the Java. */
    GoWords(GoFile file, int line, IntUnaryOperator goLine) {
        this.goLine = goLine;
        for (Node declaration : file.declarations()) {
            if (declaration.span().line() <= line && line <= declaration.span().endLine()) {
                declaration.walk(node -> !node.is(Node.Kind.IDENT) || learn(node.token()));
                declaration
                        .list("Recv")
                        .forEach(list -> list.get("List")
                                .list("Names")
                                .forEach(name -> byJavaSpelling.put("this", name.token())));
            }
        }
    }

    private boolean learn(String name) {
        names.add(name);
        byJavaSpelling.putIfAbsent(name.toLowerCase(Locale.ROOT), name);
        return false;
    }

    String reword(String message) {
        String text = LINE.matcher(message)
                .replaceAll(found -> "line " + goLine.applyAsInt(Integer.parseInt(found.group(1))));
        for (int i = 0; i < SPELLINGS.size(); i += 2) {
            text = text.replaceAll(SPELLINGS.get(i), SPELLINGS.get(i + 1));
        }
        text = CODE.matcher(text)
                .replaceAll(code ->
                        Matcher.quoteReplacement(NAME.matcher(code.group()).replaceAll(name -> goName(name.group()))));
        return LIBRARY_CALL
                .matcher(text)
                .replaceAll(call -> call.group(1).toLowerCase(Locale.ROOT) + "."
                        + call.group(2).toUpperCase(Locale.ROOT));
    }

    /** The translation changes a name's case, and may add to its end to keep it apart from another. */
    private String goName(String java) {
        String lower = java.toLowerCase(Locale.ROOT);
        return names.contains(java)
                ? java
                : byJavaSpelling.getOrDefault(
                        lower,
                        byJavaSpelling.getOrDefault(lower.replaceFirst("(_?\\d*|argument|internal)$", ""), java));
    }
}
