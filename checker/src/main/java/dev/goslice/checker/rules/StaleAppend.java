package dev.goslice.checker.rules;

import com.google.auto.service.AutoService;
import dev.goslice.checker.analysis.FileFacts;
import dev.goslice.checker.finding.Edit;
import dev.goslice.checker.ir.Expr;
import dev.goslice.checker.sharing.Hazard;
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
        checkRangedDeletes(file, reports);
        for (Collision collision : file.collisions()) {
            Reports.Report report = reports.add(collision.site(), harm(collision) + "; " + advice(collision))
                    .related(collision.victimSource(), "the other slice comes from here");
            if (collision.use() != null) {
                boolean written = collision.fate() == Collision.Fate.SHARED;
                report.related(collision.use().expr, written ? "written here" : "still in use here");
            }
            Remedy remedy = collision.remedy();
            if (remedy != null) {
                Edit wrap = new Edit.Wrap(remedy.expression().span(), remedy.function());
                if (collision.inPlace()) {
                    report.fix("Use Slices." + remedy.function(), wrap);
                } else {
                    report.certainFix("Use Slices." + remedy.function(), wrap);
                }
            }
        }
        for (Hazard hazard : file.hazardsOnNoPath(Hazard.Kind.ESCAPING_FORK)) {
            Expr slice = hazard.place().subject();
            String message = "this append to " + Phrases.slice(hazard, "a field")
                    + " can overwrite the slice that an earlier call gave out; "
                    + Phrases.use("clip", slice, hazard.site().line());
            Phrases.offer(reports.add(hazard.site(), message), "clip", slice);
        }
    }

    /** A copy mends only a delete that looks its element up: indices would still be off. */
    private static void checkRangedDeletes(FileFacts file, Reports reports) {
        for (Hazard hazard : file.hazards(Hazard.Kind.DELETED_WHILE_RANGED)) {
            String advice =
                    "; if one match is enough, break after it, and otherwise use Slices.deleteFunc for the loop";
            Phrases.report(reports, hazard, rangedDelete(hazard) + advice, "ranged over here");
        }
        for (Hazard hazard : file.hazards(Hazard.Kind.REMOVED_WHILE_RANGED)) {
            Expr ranged = hazard.cause().subject();
            String message = rangedDelete(hazard) + "; "
                    + Phrases.use("clone", ranged, hazard.site().line());
            Phrases.offer(Phrases.report(reports, hazard, message, "ranged over here"), "clone", ranged);
        }
    }

    private static String rangedDelete(Hazard hazard) {
        return "this deletes from the slice that " + Phrases.cause(hazard)
                + " ranges over, so the loop skips an element and then reads past the new end";
    }

    private static String harm(Collision collision) {
        String append = collision.byCall()
                ? "this call " + (collision.deletes() ? "deletes from " : "appends to ") + collision.slice() + " and"
                : collision.deletes() ? "this delete works in place and" : "this append to " + collision.slice();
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
        return remedy == null
                ? "give one of them its own array with Slices.clone"
                : Phrases.use(
                        remedy.function(), remedy.expression(), collision.site().line());
    }
}
