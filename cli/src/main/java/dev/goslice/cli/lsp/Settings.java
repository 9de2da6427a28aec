package dev.goslice.cli.lsp;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import dev.goslice.checker.Options;
import dev.goslice.cli.source.Disk;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How the server reads and checks the workspace.
 *
 * @param checker the pairs that {@link Options#parse} takes
 * @param encoding the encoding of files which are not open in the editor
 */
public record Settings(List<String> classPath, Map<String, String> checker, Charset encoding) {
    /** What an editor sends; any part may be missing. */
    private record Sent(
            @Nullable List<String> classpath,
            @Nullable Map<String, String> settings,
            @Nullable String encoding) {}

    /**
     * These settings with an editor's on top.
     *
     * @throws IllegalArgumentException if the editor's are not valid
     */
    Settings with(JsonObject json) {
        Sent sent;
        try {
            sent = new Gson().fromJson(json, Sent.class);
        } catch (JsonParseException e) {
            throw new IllegalArgumentException(
                    "'classpath' must be a list of strings, 'settings' an object of strings and 'encoding' a string",
                    e);
        }
        List<String> paths = new ArrayList<>(classPath);
        Map<String, String> pairs = new LinkedHashMap<>(checker);
        if (sent.classpath() != null) {
            sent.classpath().stream().filter(entry -> entry != null).forEach(paths::add);
        }
        if (sent.settings() != null) {
            sent.settings().forEach((key, value) -> pairs.put(key, String.valueOf(value)));
        }
        Options.parse(pairs);
        String name = sent.encoding();
        return new Settings(paths, pairs, name == null || name.isEmpty() ? encoding : Disk.encodingNamed(name));
    }
}
