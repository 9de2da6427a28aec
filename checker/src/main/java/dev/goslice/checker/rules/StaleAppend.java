package dev.goslice.checker.rules;

import com.google.auto.service.AutoService;
import dev.goslice.checker.analysis.FileFacts;
import dev.goslice.checker.finding.Edit;
import dev.goslice.checker.ir.Expr;
import dev.goslice.checker.ir.Keys;
import dev.goslice.checker.ir.Site;
import dev.goslice.checker.observers.Collision;
import dev.goslice.checker.observers.Refill;
import dev.goslice.checker.observers.Victim;
import dev.goslice.checker.sharing.Hazard;
import dev.goslice.checker.summary.Step;
import dev.goslice.checker.symbolic.Splice;
import org.jspecify.annotations.Nullable;

@AutoService(Rule.class)
public final class StaleAppend implements Rule {
    private static final String OTHER_SLICE = "the other slice comes from here";

    private static final String LEAVE_THE_LOOP =
            "; if one match is enough, break after it, and otherwise use Slices.deleteFunc for the loop";
    private static final String RANGED_HERE = "ranged over here";

    @Override
    public String summary() {
        return "An append may write into spare capacity that another slice, still in use, can see.";
    }

    @Override
    public void check(FileFacts file, Reports reports) {
        checkRangedDeletes(file, reports);
        for (Collision collision : file.collisions()) {
            report(collision, reports);
        }
        for (Refill refill : file.refills()) {
            report(refill, reports);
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
            Phrases.report(reports, hazard, rangedDelete(Phrases.cause(hazard)) + LEAVE_THE_LOOP, RANGED_HERE);
        }
        for (Hazard hazard : file.hazards(Hazard.Kind.REMOVED_WHILE_RANGED)) {
            Expr ranged = hazard.cause().subject();
            String message = rangedDelete(Phrases.cause(hazard)) + "; "
                    + Phrases.use("clone", ranged, hazard.site().line());
            Phrases.offer(Phrases.report(reports, hazard, message, RANGED_HERE), "clone", ranged);
        }
    }

    private static String rangedDelete(String loop) {
        return "this deletes from the slice that " + loop
                + " ranges over, so the loop skips an element and then reads past the new end";
    }

    private static void report(Collision collision, Reports reports) {
        Site use = collision.use();
        if (collision.fate() == Collision.Fate.RANGED && use != null) {
            reports.add(collision.site(), rangedDelete("line " + use.line()) + LEAVE_THE_LOOP)
                    .related(use.expr, RANGED_HERE);
            return;
        }
        boolean shared = collision.fate() == Collision.Fate.SHARED;
        Victim victim = collision.victim();
        Expr source = keptAt(victim);
        source = source == null && use != null ? victim.slice().maker : source;
        // Writing over the slice that the operand was cut from could be meant.
        boolean inPlace = !shared && use != null && collision.splice().operand().isCutFrom(victim.slice());
        report(collision.site(), harm(collision, source), Remedy.of(collision), !inPlace, reports)
                .related(source, OTHER_SLICE)
                .related(use == null ? null : use.expr, shared ? "written here" : "still in use here");
    }

    private static void report(Refill refill, Reports reports) {
        String field = "'" + Keys.memberName(refill.field()) + "'";
        Victim victim = refill.victim();
        Expr source = keptAt(victim);
        String name = Names.of(victim, field);
        String other = (name.equals(field) ? "another object's " : "") + name + lineOf(source);
        String harm = refill.atAppend()
                ? "this append to " + field + " can overwrite " + other + " the next time it runs"
                : "a later append to " + field + " can overwrite " + other;
        report(refill.site(), harm, source == null ? null : new Remedy(source, "clone"), true, reports)
                .related(source, OTHER_SLICE);
    }

    private static Reports.Report report(
            Site site, String harm, @Nullable Remedy remedy, boolean certain, Reports reports) {
        if (remedy == null) {
            return reports.add(site, harm + "; give one of them its own array with Slices.clone");
        }
        Reports.Report report =
                reports.add(site, harm + "; " + Phrases.use(remedy.function(), remedy.expression(), site.line()));
        Edit wrap = new Edit.Wrap(remedy.expression().span(), remedy.function());
        String title = "Use Slices." + remedy.function();
        return certain ? report.certainFix(title, wrap) : report.fix(title, wrap);
    }

    private static String harm(Collision collision, @Nullable Expr source) {
        Splice splice = collision.splice();
        boolean atOrigin = !collision.byCall() && !splice.isDirect();
        String slice = Names.ofOperand(splice, atOrigin ? splice.originSubject() : splice.subject());
        boolean deletes = splice.has(Step.DELETES);
        String append = collision.byCall()
                ? "this call " + (deletes ? "deletes from " : "appends to ") + slice + " and"
                : deletes ? "this delete works in place and" : "this append to " + slice;
        String victim = Names.of(collision.victim(), slice) + lineOf(source);
        long line = collision.use() == null ? 0 : collision.use().line();
        return append
                + switch (collision.fate()) {
                    case READ, RANGED -> " can overwrite " + victim + ", which is read on line " + line;
                    case RETURNED -> " can overwrite " + victim + ", which is returned on line " + line;
                    case KEPT -> " can overwrite " + victim + ", which outlives the method";
                    case SHARED -> " may not copy, so the write on line " + line + " can change " + victim;
                    case RETURNED_BEFORE_NEXT_CALL -> " can overwrite the slice that an earlier call gave out";
                    case KEPT_BEFORE_NEXT_CALL -> " can overwrite " + victim + " the next time it runs";
                };
    }

    private static @Nullable Expr keptAt(Victim victim) {
        return victim.cell() == null ? null : victim.cell().capture();
    }

    private static String lineOf(@Nullable Expr source) {
        return source == null ? "" : " (line " + source.line() + ")";
    }
}
