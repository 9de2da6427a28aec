package dev.goslice.checker.rules;

import com.google.auto.service.AutoService;
import dev.goslice.checker.analysis.FileFacts;
import dev.goslice.checker.ir.Expr;
import dev.goslice.checker.ir.Site;
import java.util.Map;

@AutoService(Rule.class)
public final class NilMapWrite implements Rule {

    @Override
    public String summary() {
        return "A write goes to a map that is nil, and panics.";
    }

    @Override
    public void check(FileFacts file, Reports reports) {
        for (Map.Entry<Site, Boolean> found : file.nilMapWrites().entrySet()) {
            Site write = found.getKey();
            Expr map = found.getValue() ? null : write.operand(0);
            String name = map == null ? "a map that" : map.quoted() + ", which";
            reports.add(write, "this writes to " + name + " is nil, and will panic; create the map with makeMap");
        }
    }
}
