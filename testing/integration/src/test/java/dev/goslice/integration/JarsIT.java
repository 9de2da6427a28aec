package dev.goslice.integration;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class JarsIT {
    @ParameterizedTest
    @MethodSource(Setup.JDKS)
    void plainJavacNeedsOnlyTheTwoJars(Path jdk, @TempDir Path folder) throws Exception {
        Project.Result result = new Project(folder, jdk)
                .with("trap")
                .run(
                        "cp \"$@\" .\n" + Setup.documented("javac"),
                        Setup.published("goslice-runtime", ".jar"),
                        Setup.published("goslice-checker", ".jar"))
                .succeeded()
                .reported("Trap.java:10 StaleAppend", "Trap.java:11 DiscardedAppend");
        assertEquals("32 b b\n", result.out());
    }

    @ParameterizedTest
    @CsvSource({
        "goslice-runtime, -sources.jar, dev/goslice/Go.java",
        "goslice-runtime, -sources.jar, dev/goslice/GoSlice.java",
        "goslice-runtime, -javadoc.jar, dev/goslice/LongSlice.html",
        "goslice-checker, -sources.jar, dev/goslice/checker/Rules.java",
        "goslice-checker, -javadoc.jar, dev/goslice/checker/Rules.html"
    })
    void sourcesAndJavadocArePublished(String artifact, String suffix, String entry) throws Exception {
        try (ZipFile jar = new ZipFile(Setup.published(artifact, suffix).toFile())) {
            assertTrue(jar.stream().anyMatch(found -> found.getName().endsWith(entry)));
        }
    }
}
