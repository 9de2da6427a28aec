package dev.goslice.checker.rules;

import com.google.auto.service.AutoService;
import dev.goslice.checker.analysis.FileFacts;
import dev.goslice.checker.finding.Edit;
import dev.goslice.checker.ir.Site;
import java.util.Map;
import org.jspecify.annotations.Nullable;

@AutoService(Rule.class)
public final class MakeThenAppend implements Rule {

    @Override
    public String summary() {
        return "A slice is made with a length and then appended to, which leaves zeros in front.";
    }

    @Override
    public void check(FileFacts file, Reports reports) {
        for (Map.Entry<Site, @Nullable Site> zeros : file.unusedZeros().entrySet()) {
            Site make = zeros.getKey();
            Site append = zeros.getValue();
            reports.add(
                            make,
                            "this make gives the slice a length, and "
                                    + (append == null
                                            ? "an append in another file"
                                            : "the append on line " + append.line())
                                    + " adds after those zeros; to reserve capacity, write make(type, 0, n)")
                    .related(append == null ? null : append.expr, "appended to here")
                    .fix("Make it with length 0", new Edit.ZeroLength(make.expr.span()));
        }
    }
}
