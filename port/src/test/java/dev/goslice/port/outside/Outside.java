package dev.goslice.port.outside;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Tries the translator on Go code, most of it written by others, and prints the counts. The script {@code port/outside}
 * starts it, and says what the arguments are.
 */
final class Outside {
    private static final int LONGEST_LINE = 400;

    private Outside() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path scratch = Path.of(arguments[0]);
        String suite = arguments[1];
        Predicate<String> chosen = Pattern.compile(arguments[2]).asPredicate();
        List<String> operands = List.of(arguments).subList(3, arguments.length);
        boolean clean = switch (suite) {
            case "go" -> programs(suite, Programs.ofGo(Path.of(operands.get(0))), chosen, scratch);
            case "recorded" -> programs(suite, recorded(operands), chosen, scratch);
            case "standard" -> packages(suite, operands, Map.of(), chosen, scratch);
            default ->
                packages(
                        suite,
                        operands.subList(1, operands.size()),
                        Map.of("GO111MODULE", "off", "GOPATH", operands.get(0)),
                        chosen,
                        scratch);
        };
        System.exit(clean ? 0 : 1);
    }

    private static List<Programs.Program> recorded(List<String> folders) throws IOException {
        List<Programs.Program> programs = new ArrayList<>();
        for (String folder : folders) {
            Path root = Path.of(folder);
            programs.addAll(root.endsWith("samples") ? Programs.samples(root) : Programs.recorded(root));
        }
        return programs;
    }

    private static boolean programs(String suite, List<Programs.Program> all, Predicate<String> chosen, Path scratch)
            throws IOException, InterruptedException {
        List<Programs.Program> programs =
                all.stream().filter(program -> chosen.test(program.name())).toList();
        Map<Programs.Verdict, Integer> counts = Programs.run(programs, Files.createDirectories(scratch.resolve(suite)));
        System.out.printf(
                "%s: %d programs, %d passed, %d failed with the cause reported, %d failed without%n",
                suite,
                programs.size(),
                counts.getOrDefault(Programs.Verdict.PASSED, 0),
                counts.getOrDefault(Programs.Verdict.REPORTED, 0),
                counts.getOrDefault(Programs.Verdict.SILENT, 0));
        return counts.getOrDefault(Programs.Verdict.PASSED, 0) == programs.size();
    }

    private static boolean packages(
            String suite, List<String> paths, Map<String, String> environment, Predicate<String> chosen, Path scratch)
            throws IOException, InterruptedException {
        Packages.Score total = Packages.Score.NONE;
        for (String path : paths.stream().filter(chosen).toList()) {
            Packages.Score score;
            try {
                score = Packages.run(path, environment, scratch.resolve(suite));
            } catch (RuntimeException e) {
                e.printStackTrace();
                score = new Packages.Score(0, 1, 0, 0, 0, 0);
            }
            System.out.println(path + ": " + score);
            total = total.plus(score);
        }
        System.out.println(suite + ": " + total);
        return total.failed() == 0 && total.problems() == 0;
    }

    static String brief(String text) {
        String line = text.strip().replaceAll("\\s+", " ");
        return line.substring(0, Math.min(line.length(), LONGEST_LINE));
    }
}
