package dev.goslice.cli;

import dev.goslice.checker.Rules;
import dev.goslice.cli.compile.Javac;
import dev.goslice.cli.compile.Program;
import dev.goslice.cli.report.Output;
import dev.goslice.cli.source.InputException;
import dev.goslice.cli.source.SourceFile;
import dev.goslice.cli.source.TemporaryFolder;
import dev.goslice.optimizer.Decision;
import dev.goslice.optimizer.Optimizer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        description = "Explains a rule, the growth of a slice, or where a file's slices are placed.",
        customSynopsis = {
            "goslice explain                       lists the rules",
            "       goslice explain RULE                  shows a rule's page",
            "       goslice explain [OPTIONS] FILE...     shows what escapes, and why",
            "       goslice explain growth TYPE LEN CAP [ADDED]"
        })
final class ExplainCommand extends SourcesCommand {
    @Parameters(hidden = true)
    private List<String> topics = new ArrayList<>();

    ExplainCommand(Output out, Output err) {
        super(out, err);
    }

    @Override
    public Integer call() {
        if (topics.isEmpty()) {
            listRules();
            return ExitStatus.CLEAN;
        }
        String first = topics.get(0);
        List<String> rules = Rules.all().stream().map(rule -> rule.name()).toList();
        Optional<String> rule = rules.stream().filter(first::equalsIgnoreCase).findFirst();
        if (rule.isPresent() && topics.size() == 1) {
            out.stream().print(Rules.page(rule.get()));
            return ExitStatus.CLEAN;
        }
        if (topics.size() == 1 && !first.endsWith(".java") && !Files.exists(Path.of(first))) {
            throw new InputException(
                    "'" + first + "' is not a file, 'growth' or a rule; the rules are " + String.join(", ", rules));
        }
        return explainPlacement(project.read(topics.stream().map(Path::of).toList()));
    }

    private void listRules() {
        Rules.all()
                .forEach(rule -> out.stream()
                        .printf(
                                "%-16s %-8s %s%n",
                                rule.name(), rule.defaultSeverity().name().toLowerCase(Locale.ROOT), rule.summary()));
    }

    private int explainPlacement(List<SourceFile> files) {
        try (Javac javac = project.javac();
                TemporaryFolder folder = new TemporaryFolder()) {
            Program program = compile(javac, files, folder.path());
            if (!program.report().compiles()) {
                colour.printer(err).troubles(program.report());
                throw new InputException("the sources do not compile");
            }
            Map<String, String> names = new HashMap<>();
            for (Decision decision :
                    Optimizer.explain(program.classFiles(), program.classes(), project.passSettings())) {
                if (decision.sourceFile().isEmpty()) {
                    colour.printer(err).note(decision.text());
                } else {
                    String name = names.computeIfAbsent(decision.sourceFile(), file -> nameOf(file, files));
                    out.stream().println(name + ":" + decision.line() + ": " + decision.text());
                }
            }
            return ExitStatus.CLEAN;
        }
    }

    /** Class files do not record their source's folder, so the path is known only if the name is unique. */
    private static String nameOf(String fileName, List<SourceFile> files) {
        List<SourceFile> named =
                files.stream().filter(file -> file.path().endsWith(fileName)).toList();
        return named.size() == 1 ? named.get(0).name() : fileName;
    }
}
