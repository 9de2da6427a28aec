package dev.goslice.checker.rules;

import com.google.auto.service.AutoService;
import dev.goslice.checker.analysis.FileFacts;
import dev.goslice.checker.finding.Edit;
import dev.goslice.checker.ir.Expr;
import dev.goslice.checker.symbolic.Collision;
import dev.goslice.checker.symbolic.Collision.Remedy;

@AutoService(Rule.class)
public final class StaleAppend implements Rule {

    @Override
    public String summary() {
        return "An append may write into spare capacity that another slice, still in use, can see.";
    }

    @Override
    public void check(FileFacts file, Reports reports) {
        for (Collision collision : file.collisions()) {
            Reports.Report report = reports.add(collision.site(), harm(collision) + "; " + advice(collision))
                    .related(collision.victimSource(), "the other slice comes from here");
            if (collision.use() != null) {
                boolean written = collision.fate() == Collision.Fate.SHARED;
                report.related(collision.use().expr, written ? "written here" : "still in use here");
            }
            Remedy remedy = collision.remedy();
            if (remedy != null && !remedy.function().equals(Remedy.FILTER)) {
                report.certainFix(
                        "Use Slices." + remedy.function(),
                        new Edit.Wrap(remedy.expression().span(), remedy.function()));
            }
        }
    }

    private static String harm(Collision collision) {
        String append = collision.byCall()
                ? "this call appends to " + collision.slice() + " and"
                : "this append to " + collision.slice();
        String victim = collision.victim()
                + (collision.victimSource() == null
                        ? ""
                        : " (line " + collision.victimSource().line() + ")");
        long line = collision.use() == null ? 0 : collision.use().line();
        return append
                + switch (collision.fate()) {
                    case READ -> " can overwrite " + victim + ", which is read on line " + line;
                    case RETURNED -> " can overwrite " + victim + ", which is returned on line " + line;
                    case KEPT -> " can overwrite " + victim + ", which outlives the method";
                    case SHARED -> " may not copy, so the write on line " + line + " can change " + victim;
                    case RETURNED_BEFORE_NEXT_CALL -> " can overwrite the slice that an earlier call gave out";
                    case KEPT_BEFORE_NEXT_CALL -> " can overwrite " + victim + " the next time it runs";
                };
    }

    private static String advice(Collision collision) {
        Remedy remedy = collision.remedy();
        if (remedy == null) {
            return "give one of them its own array with Slices.clone";
        }
        if (remedy.function().equals(Remedy.FILTER)) {
            return "use Slices.deleteFunc in place of the loop";
        }
        String operand = remedy.expression().text();
        long line = remedy.expression().line();
        if (operand.isEmpty()) {
            return "pass the slice made on line " + line + " through Slices." + remedy.function();
        }
        String where = line == collision.site().line() ? "" : " on line " + line;
        return operand.contains(Expr.ELIDED)
                ? "pass " + remedy.expression().quoted() + where + " through Slices." + remedy.function()
                : "use Slices." + remedy.function() + "(" + operand + ")" + where;
    }
}
