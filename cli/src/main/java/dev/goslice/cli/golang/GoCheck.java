package dev.goslice.cli.golang;

import dev.goslice.checker.Rules;
import dev.goslice.checker.finding.Finding;
import dev.goslice.checker.finding.Span;
import dev.goslice.cli.compile.FileReport;
import dev.goslice.cli.compile.Report;
import dev.goslice.cli.source.Disk;
import dev.goslice.cli.source.Lines;
import dev.goslice.cli.source.SourceFile;
import dev.goslice.port.emit.Problem;
import dev.goslice.port.emit.Translation;
import dev.goslice.port.go.GoFile;
import dev.goslice.port.go.Node;
import dev.goslice.port.java.JavaFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/** Has a translation checked, and tells the findings at the lines of the Go that the user named. */
public final class GoCheck {
    /** Nobody reads the translation, so its package can have a name that no variable will hide. */
    public static final String ROOT_PACKAGE = "translated_go";

    private record Place(GoFile file, int line) {
        /** The declaration around it, unless that is a type: Java has methods there that only pass a call on. */
        Optional<Node> code() {
            return file.declarations().stream()
                    .filter(declaration -> declaration.span().line() <= line
                            && line <= declaration.span().endLine()
                            && !declaration.is(Node.Kind.GEN_DECL, "type"))
                    .findFirst();
        }

        String nameOf(Place other) {
            return "line " + other.line
                    + (other.file == file ? "" : " of " + other.file.path().getFileName());
        }
    }

    private final Translation translation;
    private final Map<SourceFile, JavaFile> sources = new LinkedHashMap<>();
    private final Map<GoFile, SourceFile> goSources = new HashMap<>();

    /** The Java files are never saved, but need a folder to be named by. */
    public GoCheck(Translation translation, Path folder) {
        this.translation = translation;
        translation
                .main()
                .forEach(file ->
                        sources.put(new SourceFile(folder.resolve(file.name().file()), file.text()), file));
    }

    public List<SourceFile> javaSources() {
        return List.copyOf(sources.keySet());
    }

    public Report inGo(Report java) {
        Map<Path, FileReport> reports = new TreeMap<>();
        List<String> failures = new ArrayList<>(java.failures());
        for (FileReport file : java.files()) {
            Lines lines = new Lines(file.file().text());
            JavaFile translated = Objects.requireNonNull(sources.get(file.file()));
            file.errors().stream()
                    .limit(1)
                    .forEach(error -> failures.add("a fault in goslice: the Java for "
                            + place(translated, lines.line(error.offset()))
                                    .map(at -> source(at.file).name() + ":" + at.line)
                                    .orElse(translated.name().qualified())
                            + " does not compile: " + error.message()));
            for (Finding finding : file.findings()) {
                Place at = place(translated, lines.line(finding.span().start())).orElse(null);
                Node declaration = at == null ? null : at.code().orElse(null);
                if (at != null
                        && declaration != null
                        && at.file.owner().listing().named()
                        && Rules.appliesToGo(finding.rule())) {
                    List<Finding> found = reports.computeIfAbsent(
                                    at.file.path(),
                                    path -> new FileReport(source(at.file), new ArrayList<>(), List.of()))
                            .findings();
                    Finding told = inGo(finding, at, declaration, translated, lines);
                    // Each instance of generic code has the same bug.
                    if (!found.contains(told)) {
                        found.add(told);
                    }
                }
            }
        }
        reports.values()
                .forEach(report -> report.findings()
                        .sort(Comparator.comparingInt(finding -> finding.span().start())));
        List<String> notes = new ArrayList<>(java.notes());
        if (notes.removeIf(note -> note.contains(" was not checked: it is over the limit"))) {
            notes.add("some functions or tables of these packages, or of their imports, were too large to check");
        }
        notes.add(coverage());
        return new Report(List.copyOf(reports.values()), notes, failures);
    }

    private Finding inGo(Finding finding, Place at, Node declaration, JavaFile translated, Lines lines) {
        GoWords words = new GoWords(
                at.file,
                declaration,
                at.line,
                line -> place(translated, line - 1).map(at::nameOf).orElse("another line"));
        List<Finding.Related> related = new ArrayList<>();
        for (Finding.Related each : finding.related()) {
            place(translated, lines.line(each.span().start()))
                    .filter(other -> other.file == at.file)
                    .ifPresent(other -> related.add(new Finding.Related(span(other), words.reword(each.message()))));
        }
        return new Finding(
                finding.rule(), finding.severity(), words.reword(finding.message()), span(at), related, List.of());
    }

    /** The line counts from 0. */
    private Optional<Place> place(JavaFile file, int line) {
        return Optional.of(line)
                .filter(index -> index < file.origins().size())
                .map(file.origins()::get)
                .filter(origin -> origin.file() >= 0)
                .map(origin -> new Place(translation.goFiles().get(origin.file()), origin.line()));
    }

    private SourceFile source(GoFile file) {
        return goSources.computeIfAbsent(file, key -> new Disk(StandardCharsets.UTF_8).read(key.path()));
    }

    /** The whole line, without its indentation. */
    private Span span(Place at) {
        Lines lines = new Lines(source(at.file).text());
        int line = at.line - 1;
        return new Span(
                at.file.path().toUri(), lines.start(line) + lines.indent(line).length(), lines.end(line));
    }

    private String coverage() {
        List<GoFile> own = translation.packages().stream()
                .flatMap(each -> each.files().stream())
                .toList();
        List<Path> paths = own.stream().map(GoFile::path).toList();
        long lines = own.stream()
                .mapToLong(file -> source(file).text().lines().count())
                .sum();
        long unseen = translation.problems().stream()
                .filter(problem -> paths.contains(problem.file()))
                .map(problem -> new Problem(problem.file(), problem.line(), ""))
                .distinct()
                .count();
        return "checked " + lines + " lines of Go"
                + (unseen == 0
                        ? ""
                        : ", but could not see what " + (unseen == 1 ? "1 statement does" : unseen + " statements do")
                                + "; goslice port lists them");
    }
}
