package dev.goslice.checker.rules;

import com.google.auto.service.AutoService;
import dev.goslice.checker.analysis.FileFacts;
import dev.goslice.checker.ir.Site;

@AutoService(Rule.class)
public final class StaleIndex implements Rule {
    @Override
    public String summary() {
        return "A delete uses an index that an earlier delete has made one too high.";
    }

    @Override
    public void check(FileFacts file, Reports reports) {
        for (Site delete : file.staleIndices()) {
            reports.add(
                    delete,
                    "this delete moves the later elements down, so the indices that follow miss theirs;"
                            + " count downwards, look the element up when it is deleted, or use Slices.deleteFunc");
        }
    }
}
