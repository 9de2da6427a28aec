package dev.goslice.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Slice-dense sources of any size: each file holds the five sample ports, over 1,000 lines, and calls the file before. */
public final class CodeBase {
    private static final List<String> PORTS = List.of("JsonTokens", "LineDiff", "Lzw", "Routes", "WordFreq");

    private CodeBase() {}

    /** The source of one port, with no need for JSpecify. */
    public static String port(String name) throws IOException {
        return Files.readString(Settings.ROOT.resolve("samples/src/main/java/dev/goslice/samples/" + name + ".java"))
                .replaceAll("(?m)^(package |import org\\.jspecify).*\n", "")
                .replace("@Nullable ", "");
    }

    public static List<Path> write(Path folder, int files) throws IOException {
        Set<String> imports = new TreeSet<>();
        StringBuilder ports = new StringBuilder();
        for (String name : PORTS) {
            for (String line : port(name).lines().toList()) {
                if (line.startsWith("import ")) {
                    imports.add(line);
                } else {
                    ports.append(line.replaceFirst("^public ", "public static "))
                            .append('\n');
                }
            }
        }
        Path directory = Files.createDirectories(folder.resolve("units"));
        List<Path> written = new ArrayList<>();
        for (int i = 0; i < files; i++) {
            String text =
                    """
                    package units;

                    %s

                    public class Unit%s {
                    %s
                        static LongSlice with(LongSlice values, long value) {
                            return %s(values, value);
                        }
                    }
                    """.formatted(String.join("\n", imports), i, ports, i == 0 ? "append" : "Unit" + (i - 1) + ".with");
            written.add(Files.writeString(directory.resolve("Unit" + i + ".java"), text));
        }
        return written;
    }
}
