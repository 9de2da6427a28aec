package dev.goslice.os;

import dev.goslice.GoString;
import dev.goslice.Strings;
import dev.goslice.Utf8;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The arguments, environment and directory that the process was started with. The JVM decodes them by the locale and
 * loses the bytes that do not fit, which with no locale set is all but ASCII. On Linux, {@code /proc} still has the
 * original bytes.
 */
final class Launch {
    private Launch() {}

    static List<GoString> arguments(List<String> decoded) {
        List<GoString> whole = decoded.stream().anyMatch(Launch::isDamaged) ? original("cmdline") : List.of();
        List<GoString> arguments = new ArrayList<>();
        for (String argument : decoded) {
            int at = whole.size() - decoded.size() + arguments.size();
            arguments.add(restored(argument, at < 0 ? List.of() : whole.subList(at, at + 1)));
        }
        return arguments;
    }

    /** Each variable as {@code key=value}. */
    static List<GoString> environment() {
        List<String> decoded = new ArrayList<>();
        System.getenv().forEach((key, value) -> decoded.add(key + "=" + value));
        List<GoString> whole = decoded.stream().anyMatch(Launch::isDamaged) ? original("environ") : List.of();
        return decoded.stream().map(variable -> restored(variable, whole)).toList();
    }

    static Path workingDirectory() {
        try {
            return isDamaged(System.getProperty("user.dir"))
                    ? Path.of("/proc/self/cwd").toRealPath()
                    : Path.of("").toAbsolutePath();
        } catch (IOException notLinux) {
            return Path.of("").toAbsolutePath();
        }
    }

    private static boolean isDamaged(String decoded) {
        return decoded.indexOf(Utf8.RUNE_ERROR) >= 0;
    }

    private static GoString restored(String decoded, List<GoString> candidates) {
        for (GoString candidate : isDamaged(decoded) ? candidates : List.<GoString>of()) {
            if (asciiOf(candidate.toString()).equals(asciiOf(decoded))) {
                return candidate;
            }
        }
        return GoString.of(decoded);
    }

    private static String asciiOf(String text) {
        return text.replaceAll("\\P{ASCII}+", "\uFFFD");
    }

    private static List<GoString> original(String file) {
        try {
            GoString all = GoString.copyOf(Files.readAllBytes(Path.of("/proc/self", file)));
            return Strings.split(Strings.trimSuffix(all, "\0"), "\0").asList();
        } catch (IOException notLinux) {
            return List.of();
        }
    }
}
