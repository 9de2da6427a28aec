package dev.goslice.cli.fix;

import dev.goslice.cli.compile.FileReport;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;

/**
 * Sorts the fixes that work from those that do not, by trying many at once and halving a batch that fails. Each region
 * of the file is judged by its own errors and findings, so one compilation serves a batch from every region.
 */
final class Sieve {
    private static final class Tally {
        int errors;
        int findings;
    }

    private static final class Region {
        final List<Candidate> accepted = new ArrayList<>();
        final Deque<List<Candidate>> batches = new ArrayDeque<>();

        /** With the accepted fixes in place. */
        Tally tally = new Tally();

        List<Candidate> proposal() {
            List<Candidate> proposal = new ArrayList<>(accepted);
            proposal.addAll(batches.isEmpty() ? List.of() : batches.peek());
            return proposal;
        }

        void judge(Tally after) {
            if (after.errors <= tally.errors
                    && after.findings <= tally.findings - batches.element().size()) {
                accepted.addAll(batches.pop());
                tally = after;
            } else {
                reject();
            }
        }

        void reject() {
            List<Candidate> batch = batches.pop();
            if (batch.size() == 1) {
                batch.get(0).next().ifPresent(next -> batches.push(List.of(next)));
            } else {
                batches.push(batch.subList(batch.size() / 2, batch.size()));
                batches.push(batch.subList(0, batch.size() / 2));
            }
        }
    }

    private final Trials trials;
    private final NavigableMap<Integer, Region> regions = new TreeMap<>();

    /** The file is cut into regions at these offsets. */
    Sieve(Trials trials, Collection<Integer> cuts) {
        this.trials = trials;
        regions.put(0, new Region());
        cuts.forEach(cut -> regions.put(cut, new Region()));
    }

    /** The fixes that worked in their regions; empty if those of two regions overlap. */
    Optional<List<Candidate>> sift(List<Candidate> candidates) {
        tally(trials.before, IntUnaryOperator.identity()).forEach((region, tally) -> region.tally = tally);
        for (Candidate candidate : candidates) {
            Region region = regionAt(candidate.finding().span().start());
            if (region.batches.isEmpty()) {
                region.batches.push(new ArrayList<>());
            }
            region.batches.element().add(candidate);
        }
        for (List<Region> open = openRegions(); !open.isEmpty(); open = openRegions()) {
            Optional<List<TextEdit>> edits = trials.write(proposal());
            if (edits.isEmpty()) {
                return Optional.empty();
            }
            Map<Region, Tally> after = tally(trials.check(edits.get()), TextEdit.offsetsBefore(edits.get()));
            open.forEach(region -> region.judge(after.getOrDefault(region, new Tally())));
        }
        return Optional.of(proposal());
    }

    /** The regions that have a batch to try. One that cannot even be written fails without a compilation. */
    private List<Region> openRegions() {
        for (Region region : regions.values()) {
            while (!region.batches.isEmpty() && trials.write(region.proposal()).isEmpty()) {
                region.reject();
            }
        }
        return regions.values().stream()
                .filter(region -> !region.batches.isEmpty())
                .toList();
    }

    private List<Candidate> proposal() {
        return regions.values().stream()
                .flatMap(region -> region.proposal().stream())
                .toList();
    }

    private Map<Region, Tally> tally(FileReport report, IntUnaryOperator offsetBefore) {
        Map<Region, Tally> tallies = new HashMap<>();
        report.errors().forEach(error -> tallyAt(offsetBefore.applyAsInt(error.offset()), tallies).errors++);
        report.findings()
                .forEach(finding ->
                        tallyAt(offsetBefore.applyAsInt(finding.span().start()), tallies).findings++);
        return tallies;
    }

    private Tally tallyAt(int offset, Map<Region, Tally> tallies) {
        return tallies.computeIfAbsent(regionAt(offset), region -> new Tally());
    }

    private Region regionAt(int offset) {
        return regions.floorEntry(Math.max(0, offset)).getValue();
    }
}
