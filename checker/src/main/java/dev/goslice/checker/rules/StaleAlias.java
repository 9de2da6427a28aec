package dev.goslice.checker.rules;

import com.google.auto.service.AutoService;
import dev.goslice.checker.analysis.FileFacts;
import dev.goslice.checker.finding.Edit;
import dev.goslice.checker.ir.Expr;
import dev.goslice.checker.ir.Site;
import dev.goslice.checker.observers.LostWrite;
import dev.goslice.checker.sharing.Hazard;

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
            report(lost, reports);
        }
        for (Hazard hazard : file.hazards(Hazard.Kind.POINTER_LEFT_BEHIND)) {
            String message = "this write can be lost, because it goes through a ref that was kept while "
                    + Phrases.cause(hazard) + " moved " + Phrases.field(hazard, "its slice") + " to a new array";
            Phrases.report(reports, hazard, message + KEEP_THE_INDEX, "the array can move here");
        }
    }

    private static void report(LostWrite lost, Reports reports) {
        Site append = lost.move().site();
        Site write = lost.write().site();
        String moves = " can move " + Names.ofOperand(lost.move(), lost.move().subject()) + " to a new array";
        if (!lost.throughView()) {
            String view = Names.of(lost.reader(), "");
            reports.add(
                            append,
                            "this" + moves + ", so " + view + " misses the write on line " + write.line()
                                    + takeAgain(view))
                    .related(write.expr, "written here");
            return;
        }
        Expr use = lost.write().subject();
        String view = use == null ? "a view" : use.quoted();
        boolean fromContainer = use != null && use.text().endsWith(")");
        Reports.Report report = reports.add(
                        write,
                        "this write through " + view + " can be lost, because line " + append.line() + moves
                                + (fromContainer ? KEEP_THE_INDEX : takeAgain(view)))
                .related(append.expr, "the array can move here");
        Expr source = lost.write().subjectSource();
        if (!fromContainer && use != null && source != null && source.start() != use.start()) {
            report.certainFix("Take " + view + " again", new Edit.Substitute(use.span(), source.span()));
        }
    }

    private static String takeAgain(String view) {
        return "; take " + (view.startsWith("'") ? view : "it") + " again after the append";
    }
}
