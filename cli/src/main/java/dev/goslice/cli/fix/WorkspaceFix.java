package dev.goslice.cli.fix;

import dev.goslice.cli.compile.FileReport;
import dev.goslice.cli.compile.Report;
import dev.goslice.cli.source.SourceFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Applies a workspace's certain fixes in memory. None is taken on trust: a fix stays only if the changed sources have no
 * new error and fewer findings. All files share each compilation, so the usual cost is one more than a check takes.
 */
public final class WorkspaceFix {
    /** Only fixes in two files that kept undoing each other could use up this many. */
    private static final int MAX_PASSES = 20;

    /** Fixes that were applied together, and the version of the file that their findings refer to. */
    public record Step(SourceFile file, List<Candidate> applied) {}

    private final Checks checks;
    private final List<Step> steps = new ArrayList<>();
    private final Map<Path, Set<Mark>> hopeless = new HashMap<>();

    /** Files in which fixes that worked member by member did not work together. */
    private final Set<Path> entangled = new HashSet<>();

    /** The version of each file on which no fix was left to try. */
    private final Map<Path, FileReport> exhausted = new HashMap<>();

    private WorkspaceFix(Checks checks) {
        this.checks = checks;
    }

    /**
     * Repeats until nothing changes, since one fix can reveal another finding or make room for another fix. Sources that
     * do not compile are left as they are.
     *
     * @param checker checks some of the files, against the versions of the others that it was given last
     */
    public static WorkspaceFix of(Report first, Function<List<SourceFile>, Report> checker) {
        WorkspaceFix fix = new WorkspaceFix(new Checks(first, checker));
        int passes = 0;
        while (first.compiles() && passes < MAX_PASSES && (fix.pass() || fix.checks.settle())) {
            passes++;
        }
        fix.checks.settle();
        return fix;
    }

    /** The files as they now are, and what is still wrong with them. */
    public Report report() {
        return checks.whole();
    }

    public List<Step> steps() {
        return steps;
    }

    /** Tells whether another pass could do more. */
    private boolean pass() {
        List<Sieve> sieves = checks.files().parallelStream()
                .filter(file -> !file.equals(exhausted.get(path(file)))
                        && !candidates(file).isEmpty())
                .map(file -> new Sieve(file, candidates(file), !entangled.contains(path(file))))
                .toList();
        sift(sieves);
        confirm(sieves);
        boolean progress = false;
        for (Sieve sieve : sieves) {
            progress |= record(sieve);
        }
        return progress;
    }

    private List<Candidate> candidates(FileReport file) {
        Set<Mark> tried = hopeless.getOrDefault(path(file), Set.of());
        return file.findings().stream()
                .filter(finding -> !tried.contains(Mark.of(finding)))
                .flatMap(finding -> Candidate.first(finding).stream())
                .toList();
    }

    private void sift(List<Sieve> sieves) {
        while (sieves.stream().anyMatch(Sieve::isOpen)) {
            checks.update(sieves.stream().map(Sieve::proposal).toList());
            sieves.stream().filter(Sieve::isOpen).forEach(sieve -> sieve.judge(reportOn(sieve)));
        }
    }

    /** Takes back the fixes of any file that, as a whole, is no better for them. */
    private void confirm(List<Sieve> sieves) {
        List<Sieve> failed;
        do {
            checks.update(sieves.stream().map(Sieve::proposal).toList());
            failed = sieves.stream()
                    .filter(sieve -> !sieve.fixes().isEmpty()
                            && !sieve.draft.isMended(
                                    reportOn(sieve), sieve.fixes().size()))
                    .toList();
            failed.forEach(Sieve::fail);
        } while (!failed.isEmpty());
    }

    /** Tells whether the file is worth another pass. */
    private boolean record(Sieve sieve) {
        FileReport after = reportOn(sieve);
        if (!sieve.fixes().isEmpty()) {
            steps.add(new Step(sieve.draft.before.file(), sieve.fixes()));
            hopeless.put(path(after), sieve.hopelessIn(after));
            return true;
        }
        if (sieve.hasFailed() && entangled.add(path(after))) {
            return true;
        }
        exhausted.put(path(after), after);
        return false;
    }

    private FileReport reportOn(Sieve sieve) {
        return checks.of(path(sieve.draft.before));
    }

    private static Path path(FileReport file) {
        return file.file().path();
    }
}
