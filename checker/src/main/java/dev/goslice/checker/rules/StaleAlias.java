package dev.goslice.checker.rules;

import com.google.auto.service.AutoService;
import dev.goslice.checker.analysis.FileFacts;
import dev.goslice.checker.finding.Edit;
import dev.goslice.checker.ir.Expr;
import dev.goslice.checker.sharing.Hazard;
import dev.goslice.checker.symbolic.LostWrite;

@AutoService(Rule.class)
public final class StaleAlias implements Rule {
    private static final String KEEP_THE_INDEX = "; keep the element's index, and take the ref when it is needed";

    @Override
    public String summary() {
        return "A write is lost because an append may have moved the array since a view or ref was taken.";
    }

    @Override
    public void check(FileFacts file, Reports reports) {
        for (LostWrite lost : file.lostWrites()) {
            Expr use = lost.viewUse();
            boolean fromContainer =
                    lost.throughView() && use != null && use.text().endsWith(")");
            String advice = fromContainer
                    ? KEEP_THE_INDEX
                    : "; take " + (lost.view().startsWith("'") ? lost.view() : "it") + " again after the append";
            if (!lost.throughView()) {
                reports.add(
                                lost.site(),
                                "this can move " + lost.slice() + " to a new array, so " + lost.view()
                                        + " misses the write on line "
                                        + lost.write().line() + advice)
                        .related(lost.write().expr, "written here");
                continue;
            }
            Reports.Report report = reports.add(
                            lost.site(),
                            "this write through " + lost.view() + " can be lost, because line "
                                    + lost.append().line() + " can move " + lost.slice() + " to a new array" + advice)
                    .related(lost.append().expr, "the array can move here");
            Expr source = lost.viewSource();
            if (!fromContainer && use != null && source != null && source.start() != use.start()) {
                report.certainFix("Take " + lost.view() + " again", new Edit.Substitute(use.span(), source.span()));
            }
        }
        for (Hazard hazard : file.hazards(Hazard.Kind.POINTER_LEFT_BEHIND)) {
            String message = "this write can be lost, because it goes through a ref that was kept while "
                    + Phrases.cause(hazard) + " moved " + Phrases.field(hazard, "its slice") + " to a new array";
            Phrases.report(reports, hazard, message + KEEP_THE_INDEX, "the array can move here");
        }
    }
}
