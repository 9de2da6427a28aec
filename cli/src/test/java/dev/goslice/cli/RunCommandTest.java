package dev.goslice.cli;

import static dev.goslice.cli.Invocation.goslice;
import static dev.goslice.cli.Sources.program;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunCommandTest {
    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        return Sources.write(folder.resolve(name), text);
    }

    /** The program inherits the real standard streams, so goslice needs a process of its own. */
    private Process start(Object... arguments) throws IOException {
        return Invocation.start(folder, Main.class.getName(), arguments);
    }

    @Test
    void warnsAndThenRuns() throws Exception {
        write("Trap.java", program("Trap", """
                GoSlice<Byte> s = fromString(String.join("", args));
                var a = append(s, 'a');
                var b = append(s, 'b');
                append(b, 'c');
                println(cap(s), string(a), string(b));"""));
        Invocation run = Invocation.finish(start("run", "Trap.java"), "").exitedWith(0);
        assertEquals("32 b b\n", run.out());
        assertEquals(
                List.of("Trap.java:9 warning StaleAppend", "Trap.java:10 warning DiscardedAppend"), run.findings());
    }

    @Test
    void argumentsStreamsAndStatusAreThePrograms() throws Exception {
        write("lib/Helper.java", Sources.HELPER);
        write("echo.java", program("Echo", """
                println(String.join("|", args), new String(System.in.readAllBytes()), Integer.getInteger("n"));
                println(cap(lib.Helper.with(make(INT, 512), 1)));
                System.err.print("done");
                System.exit(7);"""));
        Process process = start(
                "run",
                "--set",
                "MakeThenAppend=off",
                "--go",
                "go1.17.2",
                "--jvm=-Dn=5",
                "echo.java",
                "lib",
                "--",
                "--go",
                "@a b",
                "--",
                "");
        assertEquals(new Invocation(7, "--go|@a b|--| input 5\n1024\n", "done"), Invocation.finish(process, "input"));
    }

    @Test
    void endingGosliceEndsTheProgramAndLeavesNoFiles() throws Exception {
        write("Wait.java", program("Wait", """
                System.out.println(System.getProperty("java.class.path").split(java.io.File.pathSeparator)[0]);
                Thread.sleep(60_000);"""));
        Process process = start("run", "Wait.java");
        Path classes = Path.of(process.inputReader().readLine());
        ProcessHandle program = process.children().findFirst().orElseThrow();
        process.destroy();
        process.waitFor();
        assertFalse(program.isAlive());
        assertFalse(Files.exists(classes));
    }

    @Test
    void saysWhyNothingWasRun() throws IOException {
        Path fork = write("two/Fork.java", Sources.FORK);
        write("two/Lost.java", Sources.LOST);
        goslice("run", "--go", "1.99", fork).refused("unknown Go version '1.99'");
        goslice("run", "--arch", "arm", fork).refused("unknown architecture 'arm'");
        goslice("run", "--set", "StaleAppend=error", fork).refused("error: [StaleAppend]");
        goslice("run", "--", fork).refused("before the --");
        goslice("run", fork.getParent()).refused("several classes have a main method (Fork, Lost)");
        goslice("run", write("Helper.java", Sources.HELPER)).refused("no top-level class has a main method");
        goslice("run", write("Broken.java", program("Broken", "int i = ;"))).refused("Broken.java:7: error: ");
    }
}
