package dev.goslice.checker.rules;

import dev.goslice.checker.finding.Edit;
import dev.goslice.checker.ir.Expr;
import dev.goslice.checker.ir.Keys;
import dev.goslice.checker.ir.Site;
import dev.goslice.checker.sharing.Hazard;
import org.jspecify.annotations.Nullable;

/** The words and fixes that the rules about a {@link Hazard} have in common. */
final class Phrases {
    private Phrases() {}

    /** The slice that the hazard's place stores, passes or appends to. */
    static String slice(Hazard hazard, String otherwise) {
        Expr subject = hazard.place().subject();
        return subject != null ? subject.quoted() : field(hazard, otherwise);
    }

    static String field(Hazard hazard, String otherwise) {
        return hazard.field().isEmpty() ? otherwise : "'" + Keys.memberName(hazard.field()) + "'";
    }

    /** The cause's line, or its method if that is in another file. */
    static String cause(Hazard hazard) {
        Site site = hazard.causeInFile();
        return site == null ? hazard.cause().sketch().name : "line " + site.line();
    }

    static Reports.Report report(Reports reports, Hazard hazard, String message, String aboutCause) {
        Site cause = hazard.causeInFile();
        return reports.add(hazard.site(), message)
                .related(cause == null || cause.equals(hazard.site()) ? null : cause.expr, aboutCause);
    }

    /** The advice to pass an expression through a function of {@code Slices}, in a finding on that line. */
    static String use(String function, @Nullable Expr slice, long line) {
        if (slice == null) {
            return "pass the slice through Slices." + function;
        }
        if (slice.text().isEmpty()) {
            return "pass the slice made on line " + slice.line() + " through Slices." + function;
        }
        String where = slice.line() == line ? "" : " on line " + slice.line();
        return slice.text().contains(Expr.ELIDED)
                ? "pass " + slice.quoted() + where + " through Slices." + function
                : "use Slices." + function + "(" + slice.text() + ")" + where;
    }

    /** Offers to wrap the expression. Sharing knows no numbers, so a person has to agree. */
    static void offer(Reports.Report report, String function, @Nullable Expr slice) {
        if (slice != null) {
            report.fix("Use Slices." + function, new Edit.Wrap(slice.span(), function));
        }
    }
}
