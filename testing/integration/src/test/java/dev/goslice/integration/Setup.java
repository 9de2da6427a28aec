package dev.goslice.integration;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** What {@code testing/integration/run} has prepared. */
final class Setup {
    static final String JDKS = "dev.goslice.integration.Setup#jdks";
    static final String VERSION = property("goslice.version");
    static final Path CHECKOUT = Path.of(property("checkout")).normalize();
    static final Path ARCHIVE = CHECKOUT.resolve("cli/target/dist/goslice-" + VERSION + ".tar.gz");
    /** Holds the published artifacts, and serves the consumers as their local repository. */
    static final Path REPOSITORY = Path.of(property("repository"));

    private Setup() {}

    static List<Path> jdks() {
        String homes = System.getProperty("jdks", "");
        return Arrays.stream((homes.isEmpty() ? property("java.home") : homes).split(":"))
                .map(Path::of)
                .toList();
    }

    static Path published(String artifact, String suffix) {
        return REPOSITORY.resolve("dev/goslice/%1$s/%2$s/%1$s-%2$s%3$s".formatted(artifact, VERSION, suffix));
    }

    /** The first block of code under a heading of docs/builds.md. */
    static String documented(String heading) throws IOException {
        return Pattern.compile("(?s)\n## " + heading + "\n.*?```\\w+\n(.*?)```")
                .matcher(Files.readString(CHECKOUT.resolve("docs/builds.md")))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }

    private static String property(String name) {
        return Objects.requireNonNull(System.getProperty(name), "start these tests with testing/integration/run");
    }
}
