package dev.goslice.checker.rules;

import com.google.auto.service.AutoService;
import dev.goslice.checker.analysis.FileFacts;
import dev.goslice.checker.finding.Edit;
import dev.goslice.checker.ir.Expr;
import dev.goslice.checker.ir.Site;

@AutoService(Rule.class)
public final class EmptyCopy implements Rule {

    @Override
    public String summary() {
        return "A copy goes into a destination of length 0, and so copies nothing.";
    }

    @Override
    public void check(FileFacts file, Reports reports) {
        for (Site copy : file.emptyCopies()) {
            Expr destination = copy.operand(0);
            String name = destination == null ? "the destination" : destination.quoted();
            Reports.Report report = reports.add(
                    copy,
                    "this copies nothing, because " + name + " has length 0; make it with a length, or use appendAll");
            if (destination != null && destination.assignable()) {
                report.certainFix("Append to " + name, new Edit.CopyByAppend(copy.expr.span()));
            }
        }
    }
}
