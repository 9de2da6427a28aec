package dev.goslice.cli.fix;

import dev.goslice.checker.finding.Finding;
import dev.goslice.checker.finding.Fix;
import java.util.Optional;

/** One of the fixes that a rule proposes for a finding. */
public record Candidate(Finding finding, Fix fix) {
    /** The finding's next best fix. */
    Optional<Candidate> next() {
        return finding.fixes().stream()
                .skip(finding.fixes().indexOf(fix) + 1)
                .findFirst()
                .map(other -> new Candidate(finding, other));
    }
}
