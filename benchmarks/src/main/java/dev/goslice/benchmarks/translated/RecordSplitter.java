package dev.goslice.benchmarks.translated;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.function.Consumer;

/** Splits well-formed CSV with short records into new strings, on plain arrays. It keeps no positions for errors. */
final class RecordSplitter {
    private final byte[] field = new byte[1024];
    private final String[] fields = new String[64];

    void split(byte[] text, Consumer<String[]> records) {
        int length = 0;
        int count = 0;
        boolean quoted = false;
        for (int at = 0; at < text.length; at++) {
            byte b = text[at];
            if (b == '"') {
                quoted = !quoted;
                if (quoted && at > 0 && text[at - 1] == '"') {
                    field[length++] = b;
                }
            } else if (quoted || b != ',' && b != '\n') {
                field[length++] = b;
            } else {
                fields[count++] = new String(field, 0, length, StandardCharsets.UTF_8);
                length = 0;
                if (b == '\n') {
                    records.accept(Arrays.copyOf(fields, count));
                    count = 0;
                }
            }
        }
    }
}
