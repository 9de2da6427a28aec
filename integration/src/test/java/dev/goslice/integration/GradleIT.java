package dev.goslice.integration;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GradleIT {
    private static final String CALLER = "src/main/java/app/Caller.java";

    @TempDir
    static Path gradleHome;

    @TempDir
    Path folder;

    @ParameterizedTest
    @MethodSource(Setup.JDKS)
    void checksOptimizesAndStaysIncremental(Path jdk) throws Exception {
        Project project = project(jdk, "");
        compile(project).succeeded().reported("Escape.java:12 DiscardedAppend");
        assertEquals(
                "8\n",
                project.run(
                                "java -cp \"$1\":build/classes/java/main app.Escape",
                                Setup.published("goslice-runtime", ".jar"))
                        .all());

        Path bystander = folder.resolve("build/classes/java/main/app/Bystander.class");
        FileTime compiled = Files.getLastModifiedTime(bystander);
        project.edit(CALLER, "with(one, 2)", "with(base, 2)");
        Project.Result second = compile(project).succeeded().mentioned("Incremental compilation of 1 classes");
        // The finding needs what the first build learnt of the class that was left alone.
        second.reported("Caller.java:11 StaleAppend");
        assertFalse(second.all().contains("Full recompilation"), second.all());
        assertEquals(compiled, Files.getLastModifiedTime(bystander));
    }

    @ParameterizedTest
    @MethodSource(Setup.JDKS)
    void anErrorFailsTheNextBuildToo(Path jdk) throws Exception {
        Project project = project(
                jdk, "tasks.withType<JavaCompile> { options.compilerArgs.add(\"-Agoslice.StaleAppend=error\") }");
        compile(project).succeeded();
        project.edit(CALLER, "with(one, 2)", "with(base, 2)");
        compile(project).exitedWith(1).mentioned("error: [StaleAppend]");
        compile(project).exitedWith(1).mentioned("error: [StaleAppend]");
    }

    private Project project(Path jdk, String more) throws Exception {
        return new Project(folder, jdk)
                .with("gradle")
                .write("settings.gradle.kts", "")
                .write("gradle.properties", "org.gradle.jvmargs=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xmx1g")
                .write("build.gradle.kts", Setup.documented("Gradle") + more);
    }

    private static Project.Result compile(Project project) throws Exception {
        return project.run(
                "gradle --offline --no-daemon --no-watch-fs --info -g \"$1\" -Dmaven.repo.local=\"$2\" compileJava",
                gradleHome,
                Setup.REPOSITORY);
    }
}
