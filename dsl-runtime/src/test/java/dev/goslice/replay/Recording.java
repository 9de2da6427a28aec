package dev.goslice.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.goslice.Fmt;
import dev.goslice.GoPanic;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.Supplier;
import java.util.zip.GZIPInputStream;

/** What the programs in {@code testing/oracle} wrote. */
public final class Recording {
    private Recording() {}

    static List<String> lines(String path) throws IOException {
        try (InputStream file = Recording.class.getResourceAsStream("/" + path);
                InputStream text = path.endsWith(".gz") ? new GZIPInputStream(file) : file) {
            return new String(text.readAllBytes(), UTF_8).lines().toList();
        }
    }

    /** The lines, split at tabs. */
    public static List<List<String>> rows(String path) throws IOException {
        return lines(path).stream().map(line -> List.of(line.split("\t", -1))).toList();
    }

    /** What the operation returns, printed, or else why it panics. */
    public static String outcome(Supplier<Object> operation) {
        try {
            return Fmt.sprint(operation.get()).toString();
        } catch (GoPanic panic) {
            return panic.getMessage();
        }
    }
}
