package dev.goslice.effects;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** Reads the resources that lie beside this class. */
final class Tables {
    private Tables() {}

    /** The lines that are neither blank nor comments. A resource that does not exist has none. */
    static List<String> rows(String resource) {
        List<String> rows = new ArrayList<>();
        try (InputStream in = Tables.class.getResourceAsStream(resource)) {
            if (in != null) {
                for (String line : new String(in.readAllBytes(), UTF_8).split("\n")) {
                    if (!line.isBlank() && !line.startsWith("#")) {
                        rows.add(line.strip());
                    }
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return rows;
    }
}
