package dev.goslice.checker.rules;

import com.google.auto.service.AutoService;
import dev.goslice.checker.analysis.FileFacts;
import dev.goslice.checker.finding.Edit;
import dev.goslice.checker.flow.CopyWrite;
import dev.goslice.checker.flow.UnseenResult;
import dev.goslice.checker.ir.Expr;
import dev.goslice.checker.ir.Instruction;
import dev.goslice.checker.ir.Site;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

@AutoService(Rule.class)
public final class DiscardedAppend implements Rule {

    @Override
    public String summary() {
        return "The result of an append is ignored, never read, or goes to a parameter or copy that nobody sees.";
    }

    @Override
    public void check(FileFacts file, Reports reports) {
        for (UnseenResult result : file.unseenResults()) {
            report(result, reports);
        }
        for (CopyWrite write : file.lostCopyWrites()) {
            if (write.losesAppend()) {
                String subject = write.site().equals(write.append())
                        ? "what this call appends to '" + write.field() + "'"
                        : "the result of this append";
                RangeCopyWrite.report(write, Objects.requireNonNull(write.append()), subject, reports);
            }
        }
    }

    private static void report(UnseenResult result, Reports reports) {
        Instruction call = result.call();
        Site site = call.site();
        String subject = call.isCall() ? "the slice that this call returns" : "the result of this " + verb(call);
        Expr operand = call.isCall() ? null : site.operand(0);
        Expr variable = Objects.requireNonNullElse(call.destination, site.expr);
        switch (result.sink()) {
            case PARAMETER ->
                reports.add(
                        site,
                        subject + " goes to the parameter " + variable.quoted()
                                + ", which the caller cannot see; return it, or pass a Ptr");
            case LOOP_VARIABLE ->
                reports.add(
                        site,
                        subject + " goes to " + variable.quoted()
                                + ", the loop's copy of the element; loop by index, and set the element");
            case NEXT_ROUND ->
                reports.add(
                        site,
                        subject + " goes to " + variable.quoted() + ", which the next round overwrites unread; extend "
                                + variable.quoted() + " itself");
            case VARIABLE -> {
                Expr source = result.takenFrom();
                String advice = source == null
                        ? "use it, or remove the call"
                        : "store it back where it came from (line " + source.line() + ")";
                Reports.Report report = reports.add(
                                site,
                                subject + " goes to " + variable.quoted()
                                        + ", whose elements are never read afterwards; " + advice)
                        .related(source, "taken from here");
                if (source != null) {
                    report.certainFix(
                            "Store " + variable.quoted() + " back",
                            new Edit.StoreBack(site.expr.span(), source.span(), variable.text()));
                }
            }
            case NOWHERE -> {
                String victim = operand == null ? "" : ", so " + operand.quoted() + " keeps its old length";
                String advice = operand == null || operand.assignable()
                        ? "; assign the result"
                        : "; assign the result, to a variable named 'unused' if the call is meant to write in place";
                Reports.Report report = reports.add(site, subject + " is ignored" + victim + advice);
                Expr target = call.isCall() ? onlyAssignable(call) : operand;
                if (call.has(Instruction.STATEMENT) && target != null && target.assignable()) {
                    report.certainFix(
                            "Assign the result to " + target.quoted(),
                            new Edit.AssignBack(site.expr.span(), target.span()));
                }
            }
        }
    }

    private static String verb(Instruction call) {
        return switch (Objects.requireNonNull(call.effect).operation()) {
            case INSERT -> "insert";
            case DELETE -> "delete";
            case GROW, REWRITE -> "call";
            default -> "append";
        };
    }

    /** Which operand a helper extends is plain only if just one could be meant. */
    private static @Nullable Expr onlyAssignable(Instruction call) {
        Expr found = null;
        for (int i = 0; i < call.operands.length; i++) {
            Expr operand = call.site().operand(i);
            if (operand != null && found != null) {
                return null;
            }
            found = operand == null ? found : operand;
        }
        return found;
    }
}
