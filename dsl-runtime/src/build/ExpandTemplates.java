import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Expands each {@code X.java.template} below one folder into {@code X.java} at the same place below another. The
 * columns of {@code primitives.txt} are the variables, and {@code PrimitiveX.java.template} gives one file for each
 * of its rows.
 *
 * <pre>
 * $name$              the value of a variable
 * #primitives … #end  once for each row of primitives.txt
 * #for x a b … #end   once for each word, bound to x; with x:y a:b c:d, each word binds two
 * #if x a b … #end    only if x is one of the words; #unless is the opposite
 * #let x a            binds x to a, or to nothing, for the rest of the block
 * #file Name          what follows goes to Name.java instead
 * #include file       the lines of another file in the folder
 * $list(v@)$          v0, v1, … up to the variable n
 * $repeat(f(@);)$     the same, with a line for each
 * </pre>
 */
public final class ExpandTemplates {
    private static final Pattern VARIABLE = Pattern.compile("\\$(\\w+)\\$");
    private static final Pattern REPETITION = Pattern.compile("\\$(list|repeat)\\((.*?)\\)\\$");
    private static final Pattern BLOCK_START = Pattern.compile("#(primitives|for|if|unless)\\b.*");
    private static final Set<String> TAKE_A_NAME = Set.of("#let", "#include", "#for", "#if", "#unless", "#file");
    private static final String PER_PRIMITIVE = "Primitive";
    private static final String SUFFIX = ".java.template";
    private static final String FILE = "#file ";

    /**
     * A line of a template.
     *
     * @param inclusion how the expander came to its file, to follow a message
     */
    private record Line(String text, String place, String inclusion) {
        IllegalArgumentException mistake(String problem) {
            return new IllegalArgumentException(place + ": " + problem + inclusion);
        }
    }

    private final Path templates;
    private final List<Map<String, String>> primitives = new ArrayList<>();
    private final Map<String, String> sources = new HashMap<>();

    private ExpandTemplates(Path templates) throws IOException {
        this.templates = templates;
        List<Line> rows = read("primitives.txt", "").stream()
                .filter(line -> !line.text.isBlank() && !line.text.startsWith("#"))
                .toList();
        String[] names = columns(rows.get(0));
        for (Line row : rows.subList(1, rows.size())) {
            if (columns(row).length != names.length) {
                throw row.mistake(columns(row).length + " columns, where the heading has " + names.length);
            }
            primitives.add(bind(names, columns(row)));
        }
    }

    private static String[] columns(Line row) {
        return row.text.strip().split(" *\\| *", -1);
    }

    private static Map<String, String> bind(String[] names, String[] values) {
        Map<String, String> variables = new HashMap<>();
        for (int i = 0; i < values.length; i++) {
            variables.put(names[i], values[i]);
        }
        return variables;
    }

    public static void main(String[] args) throws IOException {
        new ExpandTemplates(Path.of(args[0])).expandInto(Files.createDirectories(Path.of(args[1])));
    }

    private void expandInto(Path output) throws IOException {
        for (Path template : filesIn(templates)) {
            String name = templates.relativize(template).toString().replace('\\', '/');
            if (name.endsWith(SUFFIX)) {
                expandTemplate(name);
            }
        }
        Set<Path> stale = new HashSet<>(filesIn(output));
        for (Map.Entry<String, String> source : sources.entrySet()) {
            Path file = output.resolve(source.getKey() + ".java");
            // An untouched file keeps the build incremental.
            if (!stale.remove(file) || !Files.readString(file).equals(source.getValue())) {
                Files.createDirectories(file.getParent());
                Files.writeString(file, source.getValue());
            }
        }
        for (Path file : stale) {
            Files.delete(file);
        }
    }

    private void expandTemplate(String name) throws IOException {
        for (Map<String, String> variables :
                name.startsWith(PER_PRIMITIVE) ? primitives : List.of(Map.<String, String>of())) {
            StringBuilder text = new StringBuilder();
            expand(read(name, ""), variables, text);
            if (text.indexOf(FILE) != 0) {
                String stem = name.replace(SUFFIX, "").replace(PER_PRIMITIVE, variables.getOrDefault("Name", ""));
                text.insert(0, FILE + stem + "\n");
            }
            for (String file : text.substring(FILE.length()).split("(?m)^" + FILE)) {
                String[] nameAndCode = file.split("\n", 2);
                sources.put(
                        nameAndCode[0], "// Generated from " + name + ". Edit that file instead.\n" + nameAndCode[1]);
            }
        }
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile).toList();
        }
    }

    private List<Line> read(String name, String inclusion) throws IOException {
        List<String> lines = Files.readAllLines(templates.resolve(name));
        return IntStream.range(0, lines.size())
                .mapToObj(at -> new Line(lines.get(at), name + ":" + (at + 1), inclusion))
                .toList();
    }

    private void expand(List<Line> lines, Map<String, String> outer, StringBuilder out) throws IOException {
        Map<String, String> variables = new HashMap<>(outer);
        for (int at = 0; at < lines.size(); at++) {
            Line line = lines.get(at);
            String text = substitute(line, variables);
            List<String> words = Arrays.asList(text.strip().split(" +"));
            String first = words.get(0);
            if (words.size() == 1 && TAKE_A_NAME.contains(first)) {
                throw line.mistake(first + " needs a name");
            }
            if (first.equals("#let")) {
                variables.put(words.get(1), words.size() > 2 ? words.get(2) : "");
            } else if (first.equals("#include")) {
                if (!Files.isRegularFile(templates.resolve(words.get(1)))) {
                    throw line.mistake("there is no file " + words.get(1));
                }
                expand(read(words.get(1), ", included at " + line.place + line.inclusion), variables, out);
            } else if (BLOCK_START.matcher(text.strip()).matches()) {
                int end = endOfBlock(lines, at);
                for (Map<String, String> bound : passes(line, words, variables)) {
                    Map<String, String> inner = new HashMap<>(variables);
                    inner.putAll(bound);
                    expand(lines.subList(at + 1, end), inner, out);
                }
                at = end;
            } else if (text.startsWith("#") && !text.startsWith(FILE)) {
                throw line.mistake("unexpected " + first);
            } else {
                out.append(text).append('\n');
            }
        }
    }

    /** The variables that each pass through a block binds. */
    private List<Map<String, String>> passes(Line line, List<String> directive, Map<String, String> variables) {
        if (directive.get(0).equals("#primitives")) {
            return primitives;
        }
        String name = directive.get(1);
        List<String> words = directive.subList(2, directive.size());
        if (directive.get(0).equals("#for")) {
            List<Map<String, String>> passes = new ArrayList<>();
            for (String word : words) {
                if (word.split(":", -1).length != name.split(":").length) {
                    throw line.mistake(word + " does not match " + name);
                }
                passes.add(bind(name.split(":"), word.split(":", -1)));
            }
            return passes;
        }
        boolean wanted = words.contains(valueOf(line, name, variables))
                == directive.get(0).equals("#if");
        return wanted ? List.of(Map.of()) : List.of();
    }

    private static int endOfBlock(List<Line> lines, int start) {
        int depth = 0;
        for (int at = start; at < lines.size(); at++) {
            String line = lines.get(at).text.strip();
            if (BLOCK_START.matcher(line).matches()) {
                depth++;
            } else if (line.equals("#end") && --depth == 0) {
                return at;
            }
        }
        throw lines.get(start).mistake("no #end for this block");
    }

    private static String substitute(Line line, Map<String, String> variables) {
        String plain = VARIABLE.matcher(line.text)
                .replaceAll(name -> Matcher.quoteReplacement(valueOf(line, name.group(1), variables)));
        return REPETITION
                .matcher(plain)
                .replaceAll(repetition -> IntStream.range(0, count(line, variables))
                        .mapToObj(index -> repetition.group(2).replace("@", Integer.toString(index)))
                        .collect(Collectors.joining(
                                repetition.group(1).equals("list") ? ", " : "\n" + " ".repeat(repetition.start()))));
    }

    private static int count(Line line, Map<String, String> variables) {
        String n = valueOf(line, "n", variables);
        if (!n.matches("\\d{1,3}")) {
            throw line.mistake("n is '" + n + "', which is no count");
        }
        return Integer.parseInt(n);
    }

    private static String valueOf(Line line, String name, Map<String, String> variables) {
        String value = variables.get(name);
        if (value == null) {
            throw line.mistake("unknown variable " + name);
        }
        return value;
    }
}
