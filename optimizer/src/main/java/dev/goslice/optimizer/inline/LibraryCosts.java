package dev.goslice.optimizer.inline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.goslice.optimizer.decode.RuntimeTypes;
import dev.goslice.optimizer.decode.Versions;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.MethodInsnNode;

/** What the functions of Go's standard library cost its inliner, as recorded from each version. */
final class LibraryCosts {
    /** By a name such as {@code bytes.buffer.len}: each version at which the cost changes, and the new cost. */
    private static final Map<String, String> ROWS = load();

    private LibraryCosts() {}

    /** The cost by minor version, with 0 where the function is not inlined; null if it never is. */
    static int @Nullable [] of(MethodInsnNode call) {
        String row = call.owner.startsWith(RuntimeTypes.PACKAGE) ? ROWS.get(goName(call)) : null;
        if (row == null) {
            return null;
        }
        int[] costs = new int[Versions.LAST + 1];
        for (StringTokenizer numbers = new StringTokenizer(row, " =\r"); numbers.hasMoreTokens(); ) {
            int minor = Integer.parseInt(numbers.nextToken());
            Arrays.fill(costs, minor, costs.length, Integer.parseInt(numbers.nextToken()));
        }
        return costs;
    }

    /** {@code Bytes$Buffer.len} is {@code bytes.buffer.len}, and {@code io/Io.copy} is {@code io.copy}. */
    private static String goName(MethodInsnNode call) {
        StringJoiner name = new StringJoiner(".");
        String last = "";
        int folder = call.owner.lastIndexOf('/', call.owner.lastIndexOf('/') - 1) + 1;
        // Go names a function after the last part of its package's path.
        String path = call.owner.substring(Math.max(folder, RuntimeTypes.PACKAGE.length())) + "/" + call.name;
        for (StringTokenizer parts =
                        new StringTokenizer(path.toLowerCase(Locale.ROOT).replace("/gomath", ""), "/$");
                parts.hasMoreTokens(); ) {
            String part = parts.nextToken();
            if (!part.equals(last) || !parts.hasMoreTokens()) {
                name.add(part);
            }
            last = part;
        }
        return name.toString();
    }

    private static Map<String, String> load() {
        Map<String, String> rows = new HashMap<>();
        try (InputStream resource = requireNonNull(LibraryCosts.class.getResourceAsStream("library-costs.txt"))) {
            for (String line : new String(resource.readAllBytes(), UTF_8).split("\n")) {
                int space = line.indexOf(' ');
                rows.put(line.substring(0, space), line.substring(space));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return rows;
    }
}
