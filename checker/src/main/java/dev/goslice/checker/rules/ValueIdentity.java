package dev.goslice.checker.rules;

import com.google.auto.service.AutoService;
import dev.goslice.checker.analysis.FileFacts;
import dev.goslice.checker.finding.Edit;
import dev.goslice.checker.ir.Remark.Compared;
import dev.goslice.checker.ir.Remark.IdentityComparison;

@AutoService(Rule.class)
public final class ValueIdentity implements Rule {

    @Override
    public String summary() {
        return "== compares slices, GoStrings or boxed elements by identity, where Go compares values.";
    }

    @Override
    public void check(FileFacts file, Reports reports) {
        for (IdentityComparison comparison : file.remarks(IdentityComparison.class)) {
            String message = switch (comparison.compared()) {
                case SLICES ->
                    "this compares two slice headers by identity; use Slices.equal, or isNil() to test for nil";
                case VALUES -> "this compares two objects by identity, where Go compares their contents; use equals";
                case KINDS_OF_STRING -> "a GoString never equals a String; compare their text with GoString.is";
                case ELEMENTS ->
                    "this compares an element by identity, where Go compares its value; use equals, or at for a number";
            };
            Reports.Report report = reports.add(comparison.site(), message);
            if (comparison.compared() == Compared.VALUES || comparison.compared() == Compared.ELEMENTS) {
                report.fix(
                        "Use equals", new Edit.UseEquals(comparison.site().expr.span()));
            }
        }
    }
}
