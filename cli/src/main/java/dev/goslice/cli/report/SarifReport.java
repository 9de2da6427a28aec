package dev.goslice.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.GsonBuilder;
import com.google.gson.annotations.SerializedName;
import dev.goslice.checker.Rules;
import dev.goslice.checker.finding.Finding;
import dev.goslice.checker.finding.Severity;
import dev.goslice.cli.compile.FileReport;
import dev.goslice.cli.compile.Report;
import dev.goslice.cli.source.Lines;
import dev.goslice.cli.source.SourceFinder;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** Writes a report as SARIF 2.1.0. The records are the part of that format's object model that goslice fills. */
public final class SarifReport {
    private static final String SCHEMA =
            "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
    private static final int HASHED_CHARS = 100;
    private static final String BASE_ID = "SRCROOT";
    private static final URI BASE =
            SourceFinder.realPath(Path.of("").toAbsolutePath()).toUri();

    private record Log(@SerializedName("$schema") String schema, String version, List<Run> runs) {}

    private record Run(
            Tool tool,
            Map<String, Artifact> originalUriBaseIds,
            String columnKind,
            List<Invocation> invocations,
            List<Result> results) {}

    private record Tool(Driver driver) {}

    private record Driver(String name, String version, List<Descriptor> rules) {}

    private record Descriptor(
            String id, Text shortDescription, Text fullDescription, Help help, Configuration defaultConfiguration) {}

    private record Help(String text, String markdown) {}

    private record Configuration(boolean enabled, String level) {}

    private record Invocation(boolean executionSuccessful, List<Notification> toolExecutionNotifications) {}

    private record Notification(String level, Text message, List<Location> locations) {}

    private record Result(
            String ruleId,
            String level,
            Text message,
            List<Location> locations,
            List<Location> relatedLocations,
            Map<String, String> partialFingerprints) {}

    private record Location(
            @Nullable Integer id,
            Place physicalLocation,
            @Nullable Text message) {}

    private record Place(Artifact artifactLocation, Region region) {}

    private record Artifact(String uri, @Nullable String uriBaseId) {}

    private record Region(int startLine, int startColumn, int endLine, int endColumn) {}

    private record Text(String text) {}

    private final List<Result> results = new ArrayList<>();
    private final List<Notification> notifications = new ArrayList<>();

    private SarifReport() {}

    public static String of(Report report, String version) {
        SarifReport sarif = new SarifReport();
        report.failures().forEach(text -> sarif.notifications.add(new Notification("error", message(text), List.of())));
        report.notes().forEach(text -> sarif.notifications.add(new Notification("note", message(text), List.of())));
        report.files().forEach(sarif::add);
        Run run = new Run(
                new Tool(new Driver("goslice", version, rules())),
                Map.of(BASE_ID, new Artifact(BASE.toASCIIString(), null)),
                "utf16CodeUnits",
                List.of(new Invocation(report.compiles(), sarif.notifications)),
                sarif.results);
        return new GsonBuilder()
                .setPrettyPrinting()
                .disableHtmlEscaping()
                .create()
                .toJson(new Log(SCHEMA, "2.1.0", List.of(run)));
    }

    private static List<Descriptor> rules() {
        return Rules.all().stream()
                .map(rule -> new Descriptor(
                        rule.name(),
                        message(rule.summary()),
                        message(rule.summary()),
                        new Help(literal(Rules.page(rule.name())), literal(Rules.page(rule.name()))),
                        new Configuration(rule.defaultSeverity() != Severity.OFF, level(rule.defaultSeverity()))))
                .toList();
    }

    private void add(FileReport file) {
        Lines lines = new Lines(file.file().text());
        // A code-scanning service knows a file only by its real path.
        URI uri = BASE.relativize(SourceFinder.realPath(file.file().path()).toUri());
        Artifact artifact = new Artifact(uri.toASCIIString(), uri.isAbsolute() ? null : BASE_ID);
        file.errors().forEach(error -> {
            Place place = place(artifact, lines, error.offset(), error.offset());
            notifications.add(
                    new Notification("error", message(error.message()), List.of(new Location(null, place, null))));
        });
        Map<String, Integer> occurrences = new HashMap<>();
        for (Finding finding : file.findings()) {
            List<Location> related = new ArrayList<>();
            for (Finding.Related other : finding.related()) {
                Place place = place(
                        artifact, lines, other.span().start(), other.span().end());
                related.add(new Location(related.size(), place, message(other.message())));
            }
            Place place = place(
                    artifact, lines, finding.span().start(), finding.span().end());
            String hash = lineHash(finding, file.file().text(), lines);
            String fingerprint = hash + ":" + occurrences.merge(hash, 1, Integer::sum);
            results.add(new Result(
                    finding.rule(),
                    level(finding.severity()),
                    message(finding.message()),
                    List.of(new Location(null, place, null)),
                    related,
                    Map.of("primaryLocationLineHash", fingerprint)));
        }
    }

    /** Lets a service recognise a finding after lines have moved or been indented anew. */
    private static String lineHash(Finding finding, String text, Lines lines) {
        int line = lines.line(finding.span().start());
        int end = Math.min(lines.end(line), finding.span().start() + HASHED_CHARS);
        String code = text.substring(finding.span().start(), end).replaceAll("\\s", "");
        CRC32 hash = new CRC32();
        hash.update((finding.rule() + " " + code).getBytes(UTF_8));
        return Long.toHexString(hash.getValue());
    }

    private static Place place(Artifact artifact, Lines lines, int start, int end) {
        return new Place(
                artifact,
                new Region(lines.line(start) + 1, lines.column(start) + 1, lines.line(end) + 1, lines.column(end) + 1));
    }

    /** Messages quote users' code, in which a viewer would take {@code {0}} for a placeholder and {@code [a](b)} for a link. */
    private static Text message(String text) {
        return new Text(literal(text).replace("](", "\\]("));
    }

    private static String literal(String text) {
        return text.replace("{", "{{").replace("}", "}}");
    }

    private static String level(Severity severity) {
        return severity == Severity.ERROR ? "error" : "warning";
    }
}
