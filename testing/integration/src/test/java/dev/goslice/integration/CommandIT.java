package dev.goslice.integration;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The goslice command, as it comes from the archive and from a clone. */
class CommandIT {
    private static final Path JDK = Setup.jdks().get(0);

    /** Leaves only what the scripts need on PATH. */
    private static final String WITHOUT_JAVA_AND_MAVEN = """
            mkdir -p bare
            for tool in readlink find ls cksum; do ln -sf "$(command -v $tool)" bare; done
            PATH=$PWD/bare
            """;

    @TempDir
    static Path installed;

    @TempDir
    Path folder;

    @BeforeAll
    static void unpackAndLink() throws Exception {
        new Project(installed, JDK).run("""
                        mkdir 'my tools' bin
                        tar -xzf "$1" -C 'my tools'
                        ln -s "$PWD"/'my tools'/*/bin/goslice bin
                        """, Setup.ARCHIVE).succeeded();
    }

    private static Path goslice() {
        return installed.resolve("bin/goslice");
    }

    @ParameterizedTest
    @MethodSource(Setup.JDKS)
    void theArchiveDoesTheMainJob(Path jdk) throws Exception {
        Project project = new Project(folder, jdk).with("trap");
        doMainJob(project, goslice());
        project.run("\"$1\" check --format sarif .", goslice()).exitedWith(1).mentioned("\"ruleId\": \"StaleAppend\"");
        project.run("\"$1\" fix --diff .", goslice()).exitedWith(1).mentioned("+++ Trap.java");
        project.run("\"$1\" --version", goslice()).succeeded().mentioned(Setup.VERSION);
    }

    @Test
    void aCloneBuildsItselfWhenNeededAndAlwaysToTheSameBytes(@TempDir Path elsewhere) throws Exception {
        Project project = new Project(folder, JDK).with("trap");
        Path clone = elsewhere.resolve("a clone");
        Path launcher = clone.resolve("goslice");
        project.run("git clone -q \"file://$1\" \"$2\"", Setup.CHECKOUT, clone).succeeded();
        project.run(WITHOUT_JAVA_AND_MAVEN + "\"$1\" run Trap.java", launcher)
                .exitedWith(2)
                .mentioned("no mvn on PATH");
        project.run(WITHOUT_JAVA_AND_MAVEN + "JAVA_HOME= \"$1\" run Trap.java", launcher)
                .exitedWith(2)
                .mentioned("no JDK found");

        assertTrue(doMainJob(project, launcher).contains("building"));
        assertFalse(doMainJob(project, launcher).contains("building"));

        Path archive = clone.resolve(Setup.CHECKOUT.relativize(Setup.ARCHIVE));
        Path first = Files.copy(archive, elsewhere.resolve("first.tar.gz"));
        project.run("cd \"$1\"; rm -r dsl-runtime/target checker/target; touch pom.xml", clone)
                .succeeded();
        assertTrue(doMainJob(project, launcher).contains("building"));
        assertEquals(-1, Files.mismatch(first, archive));
    }

    @Test
    void aPathThatIsNotAsciiWorksInTheCLocale() throws Exception {
        new Project(folder, JDK)
                .with("trap")
                .run(
                        "d=$(printf 'caf\\303\\251'); mkdir $d; mv Trap.java $d; LC_ALL=C \"$1\" run $d/Trap.java",
                        goslice())
                .succeeded()
                .mentioned("caf\u00e9/Trap.java:10: warning");
    }

    @Test
    void aMissingJdkIsNamed() throws Exception {
        Project project = new Project(folder, JDK);
        project.run(WITHOUT_JAVA_AND_MAVEN + "JAVA_HOME= \"$1\" check .", goslice())
                .exitedWith(2)
                .mentioned("no JDK found");
        project.run("JAVA_HOME=$PWD \"$1\" check .", goslice()).exitedWith(2).mentioned("has no bin/java");
        project.run("jlink --add-modules java.base --output jre; JAVA_HOME=$PWD/jre \"$1\" check .", goslice())
                .exitedWith(2)
                .mentioned("is not a JDK of version 17 or later");
    }

    @Test
    void neovimShowsFindingsAsOneTypesAndAppliesAFix() throws Exception {
        Project project = new Project(folder, JDK).with("trap").with("neovim");
        project.edit("Trap.java", "GoSlice<Byte> b =", "\t/* \u00e9 \ud83c\udf70 */ GoSlice<Byte> b =");
        project.edit("Trap.java", "\n", "\r\n");
        Project.Result session = project.run(
                        "export XDG_STATE_HOME=$PWD/.state PATH=\"$1:$PATH\"; nvim --clean --headless -l session.lua \"$2\"",
                        goslice().getParent(),
                        Setup.CHECKOUT.resolve("editors/neovim"))
                .succeeded();
        assertEquals("""
                opened: StaleAppend append(s, 'b'); DiscardedAppend append(b, 'c')
                deleted: StaleAppend append(s, 'b')
                fixed:\s
                """, session.out());
        project.run("\"$1\" run Trap.java", goslice()).succeeded().reported().mentioned("32 a b");
    }

    private static String doMainJob(Project project, Path goslice) throws Exception {
        Project.Result result = project.run("\"$1\" run Trap.java", goslice)
                .succeeded()
                .reported("Trap.java:10 StaleAppend", "Trap.java:11 DiscardedAppend");
        assertEquals("32 b b\n", result.out());
        return result.err();
    }
}
