package dev.goslice.checker.rules;

import com.google.auto.service.AutoService;
import dev.goslice.checker.analysis.FileFacts;
import dev.goslice.checker.finding.Edit;
import dev.goslice.checker.ir.Remark.SignedUse;

@AutoService(Rule.class)
public final class SignedByte implements Rule {

    @Override
    public String summary() {
        return "A byte element is widened or compared as signed, where Go's is unsigned.";
    }

    @Override
    public void check(FileFacts file, Reports reports) {
        for (SignedUse use : file.remarks(SignedUse.class)) {
            Reports.Report report = reports.add(
                    use.site(),
                    "this byte is negative from 128 up, where Go's runs to 255; read it with at, or use Byte.toUnsignedInt");
            if (use.wrappable()) {
                report.fix(
                        "Read it as unsigned", new Edit.Unsigned(use.site().expr.span()));
            }
        }
    }
}
