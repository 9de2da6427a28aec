package dev.goslice.checker;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;

/** Each program of the corpus, and each fixture, must get the same findings when its nested classes are given files of their own. */
class MovedClassesTest {
    private static final Pattern NESTED = Pattern.compile(
            "^ {4}(public |)(?:static )?((?:final |abstract )?(?:class|interface) (\\w+)[^\\n]*\\{\\n.*?^ {4}})$",
            Pattern.MULTILINE | Pattern.DOTALL);

    /** An inner class needs its outer one, and an annotation on a line of its own would stay behind. */
    private static final Pattern IMMOVABLE =
            Pattern.compile("^ {4}((public )?(final )?|@.*\\n.*)class ", Pattern.MULTILINE);

    @Test
    void movingAClassToAnotherFileChangesNoFinding() throws IOException {
        Map<String, List<JavaFileObject>> nested = new TreeMap<>();
        Map<String, List<JavaFileObject>> moved = new TreeMap<>();
        List<Path> programs = new ArrayList<>(programs());
        programs.addAll(FixturesTest.fixtures());
        for (Path program : programs) {
            String name = program.getFileName().toString().replace(".java", "");
            String header = "package p" + name + "; import static p" + name + "." + name + ".*; ";
            String text = Files.readString(program).replace("private ", "");
            if (NESTED.matcher(text).find() && !IMMOVABLE.matcher(text).find()) {
                nested.put(name, List.of(Javac.source("p" + name + "." + name, header + text)));
                moved.put(name, split(name, header, text));
            }
        }

        assertTrue(nested.size() > 100, "only " + nested.size() + " programs have nested classes");
        assertEquals(findings(nested), findings(moved));
    }

    /** Every line keeps its number. */
    private static List<JavaFileObject> split(String name, String header, String text) {
        List<JavaFileObject> files = new ArrayList<>();
        String imports = String.join(
                " ", text.lines().filter(line -> line.startsWith("import ")).toList());
        for (MatchResult type : NESTED.matcher(text).results().toList()) {
            String moved = header + imports + blank(text.substring(0, type.start())) + type.group(1) + type.group(2);
            files.add(Javac.source("p" + name + "." + type.group(3), moved));
        }
        String rest = NESTED.matcher(text).replaceAll(type -> Matcher.quoteReplacement(blank(type.group())));
        files.add(Javac.source("p" + name + "." + name, header + rest));
        return files;
    }

    private static String blank(String text) {
        return text.replaceAll("[^\\n]", "");
    }

    private static String findings(Map<String, List<JavaFileObject>> programs) {
        Javac.Run run =
                Javac.check(programs.values().stream().flatMap(List::stream).toList());
        assertEquals(List.of(), run.errors());
        Set<String> found = new TreeSet<>();
        programs.forEach((name, files) ->
                files.forEach(file -> run.found(file).forEach(finding -> found.add(name + ":" + finding))));
        return String.join("\n", found);
    }

    private static List<Path> programs() throws IOException {
        try (Stream<Path> files = Files.walk(Javac.ROOT.resolve("testing/corpus"))) {
            return files.filter(file -> file.toString().endsWith(".java"))
                    .filter(file -> Set.of("bugs", "clean")
                            .contains(file.getName(file.getNameCount() - 3).toString()))
                    .toList();
        }
    }
}
