package dev.goslice.cli.fix;

import dev.goslice.checker.finding.Finding;
import java.util.function.IntUnaryOperator;

/** What a finding is recognised by in the next version of its file. */
record Mark(String rule, int offset) {
    static Mark of(Finding finding) {
        return new Mark(finding.rule(), finding.span().start());
    }

    Mark moved(IntUnaryOperator offsets) {
        return new Mark(rule, offsets.applyAsInt(offset));
    }
}
