package dev.goslice.effects;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/**
 * What the checker and the class-file pass know of the JDK's methods, and of the few runtime methods that act like
 * them. The table is the resource {@code models.txt}, which begins with a description of its format.
 */
public final class Models {
    /** The class whose rows hold for every list, set and queue. */
    public static final String COLLECTION = "java.util.Collection";

    /** The class whose rows hold for every map. */
    public static final String MAP = "java.util.Map";

    /** One row of the table. A method with no model is taken to read what it is given. */
    public record Row(@Nullable Model model, Set<Trait> traits) {
        public boolean has(Trait trait) {
            return traits.contains(trait);
        }
    }

    /** The row of a method that the table does not list. */
    public static final Row UNKNOWN = new Row(null, Set.of());

    private static final String ANY = "*";

    /** By class, and then by method as the table writes it. */
    static final Map<String, Map<String, Row>> ROWS = load();

    private Models() {}

    /**
     * The row that fits a method most closely, or {@link #UNKNOWN}.
     *
     * @param className the class's binary name, with dots or slashes
     * @param method the method's name, or {@code <init>} for a constructor
     */
    public static Row of(String className, String method, int parameterCount) {
        String name = className.replace('/', '.');
        Row row = find(ROWS.get(name), method, parameterCount);
        for (int dot = name.lastIndexOf('.'); row == null && dot > 0; dot = name.lastIndexOf('.', dot - 1)) {
            row = find(ROWS.get(name.substring(0, dot + 1) + ANY), method, parameterCount);
        }
        return row == null ? UNKNOWN : row;
    }

    /** Whether a class, named with dots or slashes, is the JDK's box for a primitive. */
    public static boolean isBox(String className) {
        return className.startsWith("java")
                && switch (className.replace('/', '.')) {
                    case "java.lang.Boolean", "java.lang.Byte", "java.lang.Short", "java.lang.Character" -> true;
                    case "java.lang.Integer", "java.lang.Long", "java.lang.Float", "java.lang.Double" -> true;
                    default -> false;
                };
    }

    private static @Nullable Row find(@Nullable Map<String, Row> rows, String method, int parameterCount) {
        return rows == null
                ? null
                : rows.getOrDefault(method + "/" + parameterCount, rows.getOrDefault(method, rows.get(ANY)));
    }

    private static Map<String, Map<String, Row>> load() {
        Map<String, Map<String, Row>> classes = new HashMap<>();
        List<Map<String, Row>> section = new ArrayList<>();
        for (String line : Tables.rows("models.txt")) {
            if (line.startsWith("[")) {
                section.clear();
                for (StringTokenizer names = new StringTokenizer(line, "[] "); names.hasMoreTokens(); ) {
                    String name = names.nextToken();
                    classes.putIfAbsent(name, new HashMap<>());
                    section.add(classes.get(name));
                }
                continue;
            }
            int colon = line.indexOf(':');
            Row row = parse(new StringTokenizer(line.substring(colon + 1)));
            for (String method : line.substring(0, colon).split(" ")) {
                for (Map<String, Row> rows : section) {
                    rows.put(method, row);
                }
            }
        }
        return classes;
    }

    private static Row parse(StringTokenizer words) {
        Model model = null;
        Set<Trait> traits = EnumSet.noneOf(Trait.class);
        while (words.hasMoreTokens()) {
            String word = words.nextToken();
            if (word.startsWith("+")) {
                traits.add(Trait.valueOf(word.substring(1)));
            } else {
                model = Model.valueOf(word);
            }
        }
        return new Row(model, Set.copyOf(traits));
    }
}
