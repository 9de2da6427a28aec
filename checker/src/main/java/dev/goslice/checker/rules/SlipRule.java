package dev.goslice.checker.rules;

import dev.goslice.checker.analysis.FileFacts;
import dev.goslice.checker.finding.Edit;
import dev.goslice.checker.finding.Fix;
import dev.goslice.checker.ir.Remark;
import dev.goslice.checker.slips.Inspection;

/** A rule about a porter's slip. It inspects each class early, and reports what it noted then with the other rules. */
public abstract class SlipRule implements Rule, Inspection {
    protected SlipRule() {}

    @Override
    public final String name() {
        return Rule.super.name();
    }

    @Override
    public final void check(FileFacts file, Reports reports) {
        for (Remark.Slip slip : file.remarks(Remark.Slip.class)) {
            if (slip.rule().equals(name()) && file.bearsOut(slip)) {
                Reports.Report report = reports.add(slip.site(), slip.message());
                for (Fix fix : slip.fixes()) {
                    Edit[] edits = fix.edits().toArray(new Edit[0]);
                    if (fix.certain()) {
                        report.certainFix(fix.title(), edits);
                    } else {
                        report.fix(fix.title(), edits);
                    }
                }
            }
        }
    }
}
