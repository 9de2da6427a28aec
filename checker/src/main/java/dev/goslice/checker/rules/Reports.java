package dev.goslice.checker.rules;

import dev.goslice.checker.finding.Edit;
import dev.goslice.checker.finding.Finding;
import dev.goslice.checker.finding.Fix;
import dev.goslice.checker.finding.Severity;
import dev.goslice.checker.ir.Expr;
import dev.goslice.checker.ir.Site;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Collects what one rule says about one file, keeping the first report at each place that is not suppressed. */
public final class Reports {
    private final String rule;
    private final Severity severity;
    private final Map<Site, Report> reports = new LinkedHashMap<>();

    /** A finding that can still be added to. */
    static final class Report {
        private final String message;
        private final List<Finding.Related> related = new ArrayList<>();
        private final List<Fix> fixes = new ArrayList<>();

        private Report(String message) {
            this.message = message;
        }

        Report related(@Nullable Expr place, String note) {
            if (place != null && place.start() >= 0) {
                related.add(new Finding.Related(place.span(), note));
            }
            return this;
        }

        /** A fix that an editor offers. The code may be meant as written, so a person has to choose it. */
        Report fix(String title, Edit... edits) {
            fixes.add(new Fix(title, List.of(edits), false));
            return this;
        }

        /** A fix that {@code goslice fix} applies unseen. It must not change what any correct program does. */
        Report certainFix(String title, Edit... edits) {
            fixes.add(new Fix(title, List.of(edits), true));
            return this;
        }
    }

    public Reports(String rule, Severity severity) {
        this.rule = rule;
        this.severity = severity;
    }

    Report add(Site site, String message) {
        Report report = new Report(message);
        if (!site.suppresses(rule)) {
            reports.putIfAbsent(site, report);
        }
        return report;
    }

    public Map<Site, Finding> findings() {
        Map<Site, Finding> findings = new LinkedHashMap<>();
        for (Map.Entry<Site, Report> entry : reports.entrySet()) {
            Report report = entry.getValue();
            findings.put(
                    entry.getKey(),
                    new Finding(
                            rule,
                            severity,
                            report.message,
                            entry.getKey().expr.span(),
                            List.copyOf(report.related),
                            List.copyOf(report.fixes)));
        }
        return findings;
    }
}
