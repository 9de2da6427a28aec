package dev.goslice.cli.fix;

import dev.goslice.checker.finding.Finding;
import dev.goslice.checker.finding.Fix;
import java.util.Optional;

/** One of the fixes that a rule proposes for a finding. */
public record Candidate(Finding finding, Fix fix) {
    /** The finding's best fix among those that may be applied unseen. */
    static Optional<Candidate> first(Finding finding) {
        return from(finding, 0);
    }

    Optional<Candidate> next() {
        return from(finding, finding.fixes().indexOf(fix) + 1);
    }

    private static Optional<Candidate> from(Finding finding, int index) {
        return finding.fixes().stream()
                .skip(index)
                .filter(Fix::certain)
                .findFirst()
                .map(fix -> new Candidate(finding, fix));
    }
}
