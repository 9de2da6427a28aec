package dev.goslice.cli.fix;

import dev.goslice.cli.compile.FileReport;
import dev.goslice.cli.compile.Report;
import dev.goslice.cli.source.SourceFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Applies a workspace's certain fixes in memory. None is taken on trust: a fix stays only if the changed sources have no
 * new error and fewer findings. All files share each compilation, so the usual cost is one more than a check takes.
 */
public final class WorkspaceFix {
    /** Only fixes in two files that kept undoing each other could use up this many. */
    private static final int MAX_PASSES = 20;

    /** Fixes that were applied together, and the version of the file that their findings refer to. */
    public record Step(SourceFile file, List<Candidate> applied) {}

    private final Function<List<SourceFile>, Report> checker;
    private final List<Step> steps = new ArrayList<>();
    private final Map<Path, Set<Mark>> hopeless = new HashMap<>();

    /** Files in which fixes that worked member by member did not work together. */
    private final Set<Path> entangled = new HashSet<>();

    private Report report;

    private WorkspaceFix(Report first, Function<List<SourceFile>, Report> checker) {
        this.report = first;
        this.checker = checker;
    }

    /**
     * Repeats until nothing changes, since one fix can reveal another finding or make room for another fix. Sources that
     * do not compile are left as they are.
     *
     * @param checker checks some of the files, against the versions of the others that it was given last
     */
    public static WorkspaceFix of(Report first, Function<List<SourceFile>, Report> checker) {
        WorkspaceFix fix = new WorkspaceFix(first, checker);
        int passes = 0;
        while (fix.report.compiles() && passes < MAX_PASSES && fix.pass()) {
            passes++;
        }
        return fix;
    }

    /** The files as they now are, and what is still wrong with them. */
    public Report report() {
        return report;
    }

    public List<Step> steps() {
        return steps;
    }

    /** Tells whether another pass could do more. */
    private boolean pass() {
        Map<Path, Sieve> sieves = report.files().parallelStream()
                .filter(file -> !candidates(file).isEmpty())
                .collect(Collectors.toMap(
                        WorkspaceFix::path,
                        file -> new Sieve(file, candidates(file), !entangled.contains(path(file)))));
        Report after = confirm(sieves, sift(sieves));
        boolean progress = false;
        for (FileReport file : after.files()) {
            Sieve sieve = sieves.get(path(file));
            if (sieve == null) {
                continue;
            }
            if (sieve.hasFailed()) {
                progress |= entangled.add(path(file));
            } else if (sieve.fixes().isEmpty()) {
                hopeless.computeIfAbsent(path(file), key -> new HashSet<>()).addAll(sieve.hopelessIn(file));
            } else {
                steps.add(new Step(sieve.draft.before.file(), sieve.fixes()));
                hopeless.put(path(file), sieve.hopelessIn(file));
                progress = true;
            }
        }
        report = after;
        return progress;
    }

    private List<Candidate> candidates(FileReport file) {
        Set<Mark> tried = hopeless.getOrDefault(path(file), Set.of());
        return file.findings().stream()
                .filter(finding -> !tried.contains(Mark.of(finding)))
                .flatMap(finding -> Candidate.first(finding).stream())
                .toList();
    }

    /** Runs the sieves until they close, and gives the last check that covered every file. */
    private Report sift(Map<Path, Sieve> sieves) {
        Report whole = report;
        Map<Path, FileReport> latest = new LinkedHashMap<>();
        while (sieves.values().stream().anyMatch(Sieve::isOpen)) {
            // The first round takes every file, because it is usually the last too.
            List<SourceFile> changed = texts(sieves).stream()
                    .filter(file -> !latest.containsKey(file.path())
                            || !file.equals(latest.get(file.path()).file()))
                    .toList();
            Report trial = checker.apply(changed);
            trial.files().forEach(file -> latest.put(path(file), file));
            whole = changed.size() == report.files().size() ? trial : whole;
            latest.forEach((path, file) -> {
                Sieve sieve = sieves.get(path);
                if (sieve != null && sieve.isOpen()) {
                    sieve.judge(file);
                }
            });
        }
        return whole;
    }

    /** Checks everything with the fixes that passed, and takes back those of any file that is no better for them. */
    private Report confirm(Map<Path, Sieve> sieves, Report lastWhole) {
        while (true) {
            List<SourceFile> texts = texts(sieves);
            Report after = covers(report, texts) ? report : covers(lastWhole, texts) ? lastWhole : checker.apply(texts);
            boolean holds = true;
            for (FileReport file : after.files()) {
                Sieve sieve = sieves.get(path(file));
                int fixes = sieve == null ? 0 : sieve.fixes().size();
                if (sieve != null && fixes > 0 && !sieve.draft.isMended(file, fixes)) {
                    sieve.fail();
                    holds = false;
                }
            }
            if (holds) {
                return after;
            }
        }
    }

    private List<SourceFile> texts(Map<Path, Sieve> sieves) {
        return report.files().stream()
                .map(file -> {
                    Sieve sieve = sieves.get(path(file));
                    return sieve == null ? file.file() : sieve.proposal();
                })
                .toList();
    }

    private static boolean covers(Report report, List<SourceFile> texts) {
        return report.files().stream()
                .map(FileReport::file)
                .collect(Collectors.toSet())
                .containsAll(texts);
    }

    private static Path path(FileReport file) {
        return file.file().path();
    }
}
