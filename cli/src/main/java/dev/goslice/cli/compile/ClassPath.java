package dev.goslice.cli.compile;

import dev.goslice.GoSlice;
import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The libraries that users' code is compiled against: their own, and then goslice's runtime. */
public record ClassPath(List<Path> entries) {
    /**
     * Reads class paths written as for {@code java -cp}, wildcards included.
     *
     * @param base the folder that relative entries start from
     */
    public static ClassPath parse(List<String> paths, Path base) {
        List<Path> entries = new ArrayList<>();
        for (String path : paths) {
            for (String entry : path.split(File.pathSeparator)) {
                if (entry.equals("*") || entry.endsWith("/*") || entry.endsWith(File.separator + "*")) {
                    entries.addAll(jarsIn(base.resolve(entry.substring(0, entry.length() - 1))));
                } else if (!entry.isEmpty()) {
                    entries.add(base.resolve(entry));
                }
            }
        }
        entries.add(Path.of(URI.create(GoSlice.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toExternalForm())));
        return new ClassPath(List.copyOf(entries));
    }

    private static List<Path> jarsIn(Path folder) {
        File[] jars = folder.toFile()
                .listFiles((parent, name) -> name.toLowerCase(Locale.ROOT).endsWith(".jar"));
        return jars == null
                ? List.of(folder)
                : Arrays.stream(jars).map(File::toPath).sorted().toList();
    }

    /** A value that changes when a jar is replaced, or when an entry appears or goes. */
    List<Long> stamp() {
        return entries.stream().map(entry -> entry.toFile().lastModified()).toList();
    }

    @Override
    public String toString() {
        return entries.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }
}
