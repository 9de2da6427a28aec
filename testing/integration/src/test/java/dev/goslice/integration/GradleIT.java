package dev.goslice.integration;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class GradleIT {
    private static final Path RUNTIME = Setup.published("goslice-runtime", ".jar");
    private static final String STALE_APPEND_IS_AN_ERROR =
            "tasks.withType<JavaCompile> { options.compilerArgs.add(\"-Agoslice.StaleAppend=error\") }\n";

    @TempDir
    static Path gradleHome;

    @TempDir
    Path folder;

    @ParameterizedTest
    @MethodSource(Setup.JDKS)
    void checksAndGivesGosCapacities(Path jdk) throws Exception {
        Project project = project(jdk, "gradle").write("build.gradle.kts", Setup.documented("Gradle"));
        gradle(project, "compileJava").succeeded().reported("Escape.java:12 DiscardedAppend");
        assertEquals(
                "8\n",
                project.run("java -cp \"$1\":build/classes/java/main app.Escape", RUNTIME)
                        .all());
    }

    /** Main calls Mid, which calls Leaf. The edit changes no signature, so Gradle sees no cause to recompile Main. */
    @ParameterizedTest
    @MethodSource("layouts")
    void aChangedBodyReachesItsIndirectCallers(Path jdk, boolean oneModule) throws Exception {
        Project project = project(jdk, "chain");
        String build = Setup.documented("Gradle") + STALE_APPEND_IS_AN_ERROR;
        if (oneModule) {
            project.write(
                    "build.gradle.kts",
                    build + "sourceSets.main { java.srcDirs(\"leaf/src\", \"mid/src\", \"main/src\") }");
        } else {
            String module = build + "sourceSets.main { java.srcDir(\"src\") }\n";
            String using = module + "dependencies { implementation(project(\":%s\")) }";
            project.write("settings.gradle.kts", "include(\"leaf\", \"mid\", \"main\")")
                    .write("leaf/build.gradle.kts", module)
                    .write("mid/build.gradle.kts", using.formatted("leaf"))
                    .write("main/build.gradle.kts", using.formatted("mid"));
        }
        gradle(project, "--build-cache compileJava").succeeded().reported();

        project.edit("leaf/src/Leaf.java", "Slices.clip(values)", "values");
        gradle(project, "--build-cache compileJava").exitedWith(1).mentioned("error: [StaleAppend]");
        // A failed build must not pass for done, nor the first one come back from the cache.
        gradle(project, "--build-cache compileJava").exitedWith(1).mentioned("error: [StaleAppend]");
        gradle(project, "--build-cache clean compileJava").exitedWith(1).mentioned("error: [StaleAppend]");
    }

    static Stream<Arguments> layouts() {
        List<Path> jdks = Setup.jdks();
        return Stream.of(Arguments.of(jdks.get(0), true), Arguments.of(jdks.get(jdks.size() - 1), false));
    }

    private Project project(Path jdk, String fixture) throws Exception {
        return new Project(folder, jdk)
                .with(fixture)
                .write("settings.gradle.kts", "")
                .write("gradle.properties", "org.gradle.jvmargs=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xmx1g");
    }

    private static Project.Result gradle(Project project, String tasks) throws Exception {
        return project.run(
                "gradle --offline --no-daemon --no-watch-fs -g \"$1\" -Dmaven.repo.local=\"$2\" " + tasks,
                gradleHome,
                Setup.REPOSITORY);
    }
}
