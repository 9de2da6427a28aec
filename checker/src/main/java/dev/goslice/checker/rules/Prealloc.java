package dev.goslice.checker.rules;

import com.google.auto.service.AutoService;
import dev.goslice.checker.analysis.FileFacts;
import dev.goslice.checker.finding.Severity;
import dev.goslice.checker.ir.Remark.GrowthFromNothing;
import java.util.Objects;

@AutoService(Rule.class)
public final class Prealloc implements Rule {

    @Override
    public String summary() {
        return "A loop of known length appends to a slice that has no capacity.";
    }

    @Override
    public Severity defaultSeverity() {
        return Severity.OFF;
    }

    @Override
    public void check(FileFacts file, Reports reports) {
        for (GrowthFromNothing growth : file.remarks(GrowthFromNothing.class)) {
            reports.add(
                    growth.site(),
                    Objects.requireNonNull(growth.site().operand(0)).quoted()
                            + " grows from nothing in a loop of known length; start it with make(type, 0, n)");
        }
    }
}
