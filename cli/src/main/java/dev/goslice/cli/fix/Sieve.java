package dev.goslice.cli.fix;

import dev.goslice.checker.finding.Finding;
import dev.goslice.cli.compile.FileReport;
import dev.goslice.cli.source.SourceFile;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;

/**
 * Sorts one file's fixes that work from those that do not, in as few compilations as it can. The caller compiles each
 * {@link #proposal} and passes the result to {@link #judge}, for as long as the sieve {@link #isOpen}.
 *
 * <p>The file is cut into regions, each judged by its own errors and findings, so that one compilation tries a batch of
 * fixes in every region. A batch that fails loses the fixes that are plainly to blame, or else is halved.
 */
final class Sieve {
    /** What is wrong in a region, with offsets in the text before any fix. */
    private record Problems(List<Integer> errors, List<Mark> findings) {
        Problems() {
            this(new ArrayList<>(), new ArrayList<>());
        }
    }

    final Draft draft;
    private final NavigableMap<Integer, Region> regions = new TreeMap<>();
    private final Set<Mark> hopeless = new HashSet<>();
    private List<TextEdit> edits = List.of();
    private boolean failed;

    /** With {@code byMember} each member of a class is a region; without, the whole file is one. */
    Sieve(FileReport before, List<Candidate> candidates, boolean byMember) {
        draft = new Draft(before);
        regions.put(0, new Region());
        if (byMember) {
            draft.syntax.memberStarts().forEach(start -> regions.put(start, new Region()));
        }
        problems(before, IntUnaryOperator.identity()).forEach((region, problems) -> region.problems = problems);
        candidates.forEach(
                candidate -> regionAt(candidate.finding().span().start()).add(candidate));
        propose();
    }

    boolean isOpen() {
        return regions.values().stream().anyMatch(Region::isOpen);
    }

    /** The text to compile next; once the sieve has closed, the text with the fixes that work. */
    SourceFile proposal() {
        return draft.with(edits);
    }

    void judge(FileReport ofProposal) {
        Map<Region, Problems> after = problems(ofProposal, TextEdit.offsetsBefore(edits));
        for (Region region : regions.values()) {
            if (region.isOpen()) {
                region.judge(after.getOrDefault(region, new Problems()));
            }
        }
        propose();
    }

    /** The fixes in the proposal. */
    List<Candidate> fixes() {
        return regions.values().stream()
                .flatMap(region -> region.proposal().stream())
                .toList();
    }

    /** Takes back every fix, since they do not work in the file as a whole. */
    void fail() {
        failed = true;
        regions.clear();
        edits = List.of();
    }

    boolean hasFailed() {
        return failed;
    }

    /** Of the findings in the final text, those whose fixes were tried and would do no better another time. */
    Set<Mark> hopelessIn(FileReport after) {
        IntUnaryOperator before = TextEdit.offsetsBefore(edits);
        Set<Mark> marks = new HashSet<>();
        for (Finding finding : after.findings()) {
            if (hopeless.contains(Mark.of(finding).moved(before))) {
                marks.add(Mark.of(finding));
            }
        }
        return marks;
    }

    /** A batch that cannot even be written fails without a compilation. */
    private void propose() {
        for (Region region : regions.values()) {
            while (region.isOpen() && draft.write(region.proposal()).isEmpty()) {
                region.split();
            }
        }
        draft.write(fixes()).ifPresentOrElse(written -> edits = written, this::fail);
    }

    private Map<Region, Problems> problems(FileReport report, IntUnaryOperator offsetBefore) {
        Map<Region, Problems> all = new HashMap<>();
        report.errors().stream()
                .map(error -> offsetBefore.applyAsInt(error.offset()))
                .forEach(offset -> problemsAt(offset, all).errors().add(offset));
        report.findings().stream()
                .map(finding -> Mark.of(finding).moved(offsetBefore))
                .forEach(mark -> problemsAt(mark.offset(), all).findings().add(mark));
        return all;
    }

    private Problems problemsAt(int offset, Map<Region, Problems> all) {
        return all.computeIfAbsent(regionAt(offset), region -> new Problems());
    }

    private Region regionAt(int offset) {
        return regions.floorEntry(Math.max(0, offset)).getValue();
    }

    /** This fix or the next best, whichever is the first to fit the code and be safe in it. */
    private Optional<Candidate> usable(Optional<Candidate> fix) {
        return fix.filter(candidate -> draft.write(List.of(candidate)).isPresent() && draft.isCertain(candidate))
                .or(() -> fix.flatMap(candidate -> usable(candidate.next())));
    }

    /** Whether the fix left its finding, or has an error in its text or at the variable that it now assigns. */
    private boolean isToBlame(Candidate candidate, Problems after) {
        if (after.findings().contains(Mark.of(candidate.finding()))) {
            return true;
        }
        for (int error : after.errors()) {
            for (TextEdit edit : draft.write(List.of(candidate)).orElse(List.of())) {
                if (edit.start() <= error && error <= edit.end()
                        || edit.text().equals(draft.syntax.nameAt(error) + " = ")) {
                    return true;
                }
            }
        }
        return false;
    }

    private final class Region {
        private final List<Candidate> accepted = new ArrayList<>();
        private final Deque<List<Candidate>> batches = new ArrayDeque<>();

        /** With the accepted fixes in place. */
        private Problems problems = new Problems();

        void add(Candidate candidate) {
            Optional<Candidate> writable = usable(Optional.of(candidate));
            if (writable.isEmpty()) {
                hopeless.add(Mark.of(candidate.finding()));
            } else if (isOpen()) {
                batches.element().add(writable.get());
            } else {
                batches.push(new ArrayList<>(List.of(writable.get())));
            }
        }

        boolean isOpen() {
            return !batches.isEmpty();
        }

        List<Candidate> proposal() {
            List<Candidate> proposal = new ArrayList<>(accepted);
            proposal.addAll(isOpen() ? batches.element() : List.of());
            return proposal;
        }

        void judge(Problems after) {
            List<Candidate> batch = batches.element();
            if (after.errors().size() <= problems.errors().size()
                    && after.findings().size() <= problems.findings().size() - batch.size()) {
                accepted.addAll(batches.pop());
                problems = after;
                return;
            }
            List<Candidate> rest = new ArrayList<>();
            for (Candidate candidate : batch) {
                if (isToBlame(candidate, after)) {
                    usable(candidate.next())
                            .ifPresentOrElse(rest::add, () -> hopeless.add(Mark.of(candidate.finding())));
                } else {
                    rest.add(candidate);
                }
            }
            if (rest.equals(batch)) {
                split();
            } else {
                batches.pop();
                if (!rest.isEmpty()) {
                    batches.push(rest);
                }
            }
        }

        void split() {
            List<Candidate> batch = batches.pop();
            if (batch.size() == 1) {
                usable(batch.get(0).next()).ifPresent(next -> batches.push(List.of(next)));
            } else {
                batches.push(batch.subList(batch.size() / 2, batch.size()));
                batches.push(batch.subList(0, batch.size() / 2));
            }
        }
    }
}
