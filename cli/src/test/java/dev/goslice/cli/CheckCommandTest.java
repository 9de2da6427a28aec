package dev.goslice.cli;

import static dev.goslice.cli.Invocation.goslice;
import static dev.goslice.cli.Sources.CALLER;
import static dev.goslice.cli.Sources.FORK;
import static dev.goslice.cli.Sources.HELPER;
import static dev.goslice.cli.Sources.LOST;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.everit.json.schema.loader.SchemaLoader;
import org.json.JSONArray;
import org.json.JSONObject;
import org.json.JSONTokener;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckCommandTest {
    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        return Sources.write(folder.resolve(name), text);
    }

    @Test
    void cleanCodePrintsNothing() throws IOException {
        assertEquals(new Invocation(0, "", ""), goslice("check", write("Helper.java", HELPER)));
    }

    @Test
    void aFindingShowsItsLineWithACaret() throws IOException {
        Path file = write("Lost.java", LOST.replace("        append", "\t/* \u65e5\ud83c\udf70e\u0301 */ append"));
        List<String> lines = goslice("check", file).exitedWith(1).out().lines().toList();
        assertTrue(lines.get(0).startsWith(file + ":8: warning: [DiscardedAppend] "), lines.get(0));
        assertEquals("\t" + " ".repeat(12) + "^~~~~~~~~~~~", lines.get(2));
    }

    @Test
    void aVeryLongLineIsShownOnlyAroundTheCaret() throws IOException {
        String padding = "/*" + "\ud83c\udf70".repeat(5000) + "*/ ";
        Path file = write("Lost.java", LOST.replace("append(s, 2);", padding + "append(s, 2);  " + padding));
        List<String> lines = goslice("check", file).exitedWith(1).out().lines().toList();
        String cake = "\ud83c\udf70";
        assertEquals("..." + cake.repeat(99) + "*/ append(s, 2);  /*" + cake.repeat(91) + "...", lines.get(1));
        assertEquals(" ".repeat(3 + 2 * 99 + 3) + "^~~~~~~~~~~~", lines.get(2));
    }

    @Test
    void colourIsForTerminalsUnlessAskedFor() throws IOException {
        Path file = write("Lost.java", LOST.replace("append(s, 2);", "append(s, 2); // \033[2J"));
        assertFalse(goslice("check", file).out().contains("\033"));
        assertTrue(goslice("check", "--color", "always", file).out().contains("\033[1;33mwarning: "));
    }

    @Test
    void followsCallsAcrossFilesAndIntoLibraries() throws IOException {
        Path helper = write("src/lib/Helper.java", HELPER);
        Path caller = write("src/Caller.java", CALLER);
        List<String> expected = List.of("Caller.java:9 warning StaleAppend");
        assertEquals(expected, goslice("check", folder.resolve("src"), caller).findings());

        Sources.build(List.of(helper), folder.resolve("classes"));
        assertEquals(
                expected,
                goslice("check", "--classpath", folder.resolve("classes"), caller)
                        .exitedWith(1)
                        .findings());
    }

    @Test
    void programsMayShareClassNames() throws IOException {
        write("one/Caller.java", CALLER);
        write("one/lib/Helper.java", HELPER.replace("s.append", "Slices.clip(s).append"));
        write("two/Caller.java", "\n" + CALLER);
        write("two/lib/Helper.java", HELPER);
        write("two/.hidden/Broken.java", "not Java");
        assertEquals(
                List.of("Caller.java:10 warning StaleAppend"),
                goslice("check", folder).exitedWith(1).findings());
    }

    @Test
    void takesTheCheckersSettings() throws IOException {
        write("Fork.java", FORK);
        write("old/Lost.java", LOST);
        assertEquals(
                List.of("Fork.java:9 error StaleAppend"),
                goslice("check", "--set", "StaleAppend=error", "--set", "exclude=**/old/**", folder)
                        .findings());
        goslice("check", "--set", "StaleApend=off", folder).refused("StaleAppend");
    }

    @Test
    void reportsCompileErrorsAndStillChecks() throws IOException {
        Invocation check = goslice("check", write("Lost.java", LOST.replace("println(s);", "println(s, missing);")));
        check.refused("Lost.java:9: error: cannot find symbol");
        assertEquals(List.of("Lost.java:8 warning DiscardedAppend"), check.findings());
    }

    @Test
    void badInputIsNamed() throws IOException {
        goslice("check", folder.resolve("Gone.java")).refused("Gone.java: no such file");
        goslice("check", folder).refused("no Java sources in");
        goslice("check", write("notes.txt", "")).refused("notes.txt is not a .java file");
        goslice("check", folder.resolve("gone.go")).refused("gone.go: no such file");
        goslice("check", "srcc").refused("srcc: no such file or folder");
        goslice("check", "--encoding", "klingon", folder).refused("no encoding called 'klingon'");
        goslice("check").refused("PATH");
        goslice("chek").refused("check");
        goslice().refused("COMMAND");
        goslice("check", "-cp", write("bad.jar", "not a jar"), write("Lost.java", LOST))
                .refused("bad.jar");
        Path latin = Files.writeString(folder.resolve("Latin.java"), "\n// caf\u00e9\n", ISO_8859_1);
        goslice("check", latin).refused("Latin.java:2: not valid UTF-8");
    }

    @Test
    void sarifIsValidAndLocatesFindingsAndErrors() throws IOException {
        Path fork = write("a b#/Fork.java", FORK.replace("\n", "\r\n"));
        write("z/Broken.java", "class Broken { int i = \"text\"; }");
        JSONObject log = new JSONObject(
                goslice("check", "--format", "sarif", folder).exitedWith(2).out());
        try (InputStream schema = getClass().getResourceAsStream("/sarif/sarif-2.1.0.json")) {
            SchemaLoader.load(new JSONObject(new JSONTokener(schema))).validate(log);
        }
        assertEquals("StaleAppend", log.query("/runs/0/results/0/ruleId"));
        JSONObject place = (JSONObject) log.query("/runs/0/results/0/locations/0/physicalLocation");
        assertEquals(fork, Path.of(URI.create((String) place.query("/artifactLocation/uri"))));
        assertEquals(
                Map.of("startLine", 9, "startColumn", 23, "endLine", 9, "endColumn", 38),
                place.getJSONObject("region").toMap());
        assertEquals(false, log.query("/runs/0/invocations/0/executionSuccessful"));
        assertEquals("error", log.query("/runs/0/invocations/0/toolExecutionNotifications/0/level"));
    }

    @Test
    void sarifSuitsCodeScanning() throws IOException {
        String twice = LOST.replace("append(s, 2);", "append(s, 2);\nappend(s, 2);");
        Path file = write("real/Lost.java", twice);
        JSONObject first = sarifOf(Files.createSymbolicLink(folder.resolve("link"), file.getParent()));
        assertEquals(
                file.toRealPath().toUri().toString(),
                first.query("/runs/0/results/0/locations/0/physicalLocation/artifactLocation/uri"));
        for (Object rule : (JSONArray) first.query("/runs/0/tool/driver/rules")) {
            String description = (String) ((JSONObject) rule).query("/fullDescription/text");
            assertTrue(!description.isEmpty() && description.length() <= 1024, description);
            String help = ((JSONObject) rule).query("/help/text") + " " + ((JSONObject) rule).query("/help/markdown");
            assertFalse(help.replace("{{", "").replace("}}", "").matches("(?s).*[{}].*"), help);
        }

        write("real/Lost.java", "\n\n" + twice.replace("\n", "\r\n\t"));
        JSONObject moved = sarifOf(file);
        String fingerprint = "/runs/0/results/%d/partialFingerprints/primaryLocationLineHash";
        assertNotEquals(first.query(fingerprint.formatted(0)), first.query(fingerprint.formatted(1)));
        assertEquals(first.query(fingerprint.formatted(0)), moved.query(fingerprint.formatted(0)));
        assertEquals(first.query(fingerprint.formatted(1)), moved.query(fingerprint.formatted(1)));
    }

    private static JSONObject sarifOf(Path sources) {
        return new JSONObject(
                goslice("check", "--format", "sarif", sources).exitedWith(1).out());
    }
}
