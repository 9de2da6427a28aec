package dev.goslice.cli.golang;

import dev.goslice.port.go.GoFile;
import dev.goslice.port.go.Node;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rewords a message about translated Java for the reader of the Go. */
final class GoWords {
    /** Pairs of a pattern for the library's words and Go's. */
    private static final List<String> PHRASES = List.of(
            "use Slices\\.(\\w+)\\((.*)\\)", "use Slices.$1 on '$2'",
            "range over (.*)\\.refs\\(\\)", "loop by index, and use the elements of '$1' in place",
            "write through (.*)\\.ref\\(index\\)", "write to the element of '$1' at the loop's index",
            "make\\(type, ", "make([]T, ",
            "use ref in place of get", "index the slice in place",
            "a variable named 'unused'", "_",
            "use appendAll", "use append",
            "with makeMap", "with make",
            "\\b(a|the) (Ptr|ref)\\b", "$1 pointer",
            "\\b(a|the) method\\b", "$1 function",
            "\\bthe lambda in\\b", "a function literal in",
            "\\banother class\\b", "another function",
            "(?<![\\w'.])thread(s?)(?![\\w'.])", "goroutine$1");

    /** Code in quotes, or the name of a method in another file. */
    private static final Pattern CODE = Pattern.compile("(?<!\\w)'([^']+)'|\\b(?!Slices\\.)[A-Z]\\w*\\.(\\w+)");

    private static final Pattern IGNORED_CALL = Pattern.compile("^\\w+(?= returns a new value)");
    private static final Pattern ADVISED_CALL = Pattern.compile("(use Slices\\.\\w+) on '([^']+)'");
    private static final Pattern LIBRARY_CALL = Pattern.compile("\\bSlices\\.(\\w)");
    private static final Pattern LINE = Pattern.compile("\\bline (\\d+)");

    private final GoFile file;
    private final int line;
    private final GoCode code;
    private final IntFunction<String> goLine;

    /** For a finding at a line of a declaration. The function names the Go line for a line of the Java. */
    GoWords(GoFile file, Node declaration, int line, IntFunction<String> goLine) {
        this.file = file;
        this.line = line;
        this.code = new GoCode(file, declaration);
        this.goLine = goLine;
    }

    String reword(String message) {
        String text = replace(message, LINE, found -> goLine.apply(Integer.parseInt(found.group(1))));
        for (int i = 0; i < PHRASES.size(); i += 2) {
            text = text.replaceAll(PHRASES.get(i), PHRASES.get(i + 1));
        }
        text = replace(
                text,
                CODE,
                found -> found.group(1) != null
                        ? code.spelling(found.group(1), line)
                                .or(() -> declaredName(found.group(1)))
                                .map(go -> "'" + go + "'")
                                .orElse("the slice")
                        : declaredName(found.group(2)).orElse("another function"));
        text = replace(text, IGNORED_CALL, found -> code.calledOn(line).orElse("this call"));
        text = ADVISED_CALL.matcher(text).replaceAll("$1($2)");
        return replace(text, LIBRARY_CALL, found -> "slices." + found.group(1).toUpperCase(Locale.ROOT));
    }

    private static String replace(String text, Pattern pattern, Function<MatchResult, String> replacement) {
        return pattern.matcher(text).replaceAll(found -> Matcher.quoteReplacement(replacement.apply(found)));
    }

    /** Go's spelling of a field, variable or function that the package declares elsewhere. */
    private Optional<String> declaredName(String java) {
        String plain = GoCode.withoutSuffix(GoCode.lower(java));
        return file.owner().files().stream()
                .flatMap(each -> each.declarations().stream())
                .flatMap(declaration -> declaredBy(declaration).stream())
                .map(Node::token)
                .filter(name -> name.equalsIgnoreCase(java) || name.equalsIgnoreCase(plain))
                .findFirst();
    }

    private static List<Node> declaredBy(Node declaration) {
        return declaration.is(Node.Kind.FUNC_DECL) ? declaration.list("Name") : declaration.findOwn(Node::defines);
    }
}
