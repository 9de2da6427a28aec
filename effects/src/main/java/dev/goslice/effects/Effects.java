package dev.goslice.effects;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The table of effects, which says what each runtime method does to its slices. Each runtime class has a resource
 * {@code Name.effects} beside this class, with rows of the form {@code method OPERATION [writes=…] [keeps=…]
 * [escapes=…] [go=…]}. Overloads share a row, unless a row named {@code method/N} singles out those that declare N
 * parameters. A constructor is called {@code new}. The file for a class in a subpackage includes that package's name,
 * as in {@code io.Io$Reader.effects}. A method that neither takes nor returns a slice, array, map or pointer needs no
 * row.
 */
public final class Effects {
    /** The package whose classes the table describes. */
    public static final String RUNTIME_PACKAGE = "dev.goslice";

    /** The runtime's subpackages, which stand for Go's standard packages. Other subpackages may belong to a program. */
    public static final Set<String> GO_PACKAGES = Set.of(
            "bufio",
            "cmp",
            "encoding",
            "io",
            "log",
            "math",
            "os",
            "reflect",
            "runtime",
            "sort",
            "sync",
            "testing",
            "time");

    private static final String PREFIX = RUNTIME_PACKAGE + ".";
    private static final int ANY_COUNT = -1;

    /** By class, method and number of parameters. */
    private static final Map<String, Map<String, Map<Integer, Effect>>> ROWS_BY_CLASS = new ConcurrentHashMap<>();

    private Effects() {}

    /** As {@link #of}, but takes a class's full name, with dots or slashes. Null for any class outside the runtime. */
    public static @Nullable Effect find(String className, String method, int parameterCount) {
        String name = className.replace('/', '.');
        return name.startsWith(PREFIX) ? of(name.substring(PREFIX.length()), method, parameterCount) : null;
    }

    /**
     * The effect of a method, or null if the table has no row for it.
     *
     * @param owner the binary name of the class after {@code dev.goslice.}; every kind of slice shares the rows of
     *     {@code GoSlice}, every kind of array those of {@code GoArray}, and every {@code TextStream} those of
     *     {@code Bytes$Buffer}
     */
    public static @Nullable Effect of(String owner, String method, int parameterCount) {
        String table = tableOf(owner);
        Map<String, Map<Integer, Effect>> rows = ROWS_BY_CLASS.get(table);
        if (rows == null) {
            rows = load(table);
            ROWS_BY_CLASS.put(table, rows);
        }
        Map<Integer, Effect> overloads = rows.get(method);
        return overloads == null ? null : overloads.getOrDefault(parameterCount, overloads.get(ANY_COUNT));
    }

    static String tableOf(String owner) {
        if (owner.equals("io.TextStream") || owner.equals("Strings$Builder")) {
            return "Bytes$Buffer";
        }
        if (owner.indexOf('.') >= 0) {
            return owner;
        }
        return owner.endsWith("Slice") ? "GoSlice" : owner.endsWith("Array") ? "GoArray" : owner;
    }

    private static Map<String, Map<Integer, Effect>> load(String owner) {
        Map<String, Map<Integer, Effect>> rows = new HashMap<>();
        for (String line : Tables.rows(owner + ".effects")) {
            StringTokenizer columns = new StringTokenizer(line, " =");
            String[] nameAndCount = columns.nextToken().split("/");
            int count = nameAndCount.length > 1 ? Integer.parseInt(nameAndCount[1]) : ANY_COUNT;
            rows.putIfAbsent(nameAndCount[0], new HashMap<>(2));
            rows.get(nameAndCount[0]).put(count, parse(columns));
        }
        return rows;
    }

    private static Effect parse(StringTokenizer columns) {
        Operation operation = Operation.valueOf(columns.nextToken());
        Operands writes = Operands.NONE;
        Operands keeps = Operands.NONE;
        Operands escapes = Operands.NONE;
        List<Quirk> quirks = new ArrayList<>();
        while (columns.hasMoreTokens()) {
            String column = columns.nextToken();
            String value = columns.nextToken();
            switch (column) {
                case "writes" -> writes = Operands.parse(value);
                case "keeps" -> keeps = Operands.parse(value);
                case "escapes" -> escapes = Operands.parse(value);
                case "go" -> quirks.add(Quirk.parse(value));
                default -> throw new IllegalArgumentException("unknown column in the table of effects: " + column);
            }
        }
        return new Effect(operation, writes, keeps, escapes, List.copyOf(quirks));
    }
}
