package dev.goslice.checker.rules;

import com.google.auto.service.AutoService;
import dev.goslice.checker.analysis.FileFacts;
import dev.goslice.checker.finding.Severity;
import dev.goslice.checker.ir.Remark.RangeOverObjects;

@AutoService(Rule.class)
public final class LargeRangeCopy implements Rule {
    private static final int LARGE = 80;

    @Override
    public String summary() {
        return "A range loop copies structs of 80 bytes or more.";
    }

    @Override
    public Severity defaultSeverity() {
        return Severity.OFF;
    }

    @Override
    public void check(FileFacts file, Reports reports) {
        for (RangeOverObjects loop : file.remarks(RangeOverObjects.class)) {
            if (loop.bytes() >= LARGE && file.isStruct(loop.copy())) {
                reports.add(
                        loop.site(),
                        "each round copies " + loop.bytes() + " bytes into '"
                                + loop.copy().variable() + "'; if it is only read, range over "
                                + loop.copy().source().text() + ".refs()");
            }
        }
    }
}
