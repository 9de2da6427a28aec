package dev.goslice.checker.rules;

import com.google.auto.service.AutoService;
import dev.goslice.checker.analysis.FileFacts;
import dev.goslice.checker.finding.Edit;
import dev.goslice.checker.flow.CopyWrite;
import dev.goslice.checker.ir.ElementCopy;
import dev.goslice.checker.ir.Site;
import dev.goslice.checker.sharing.Hazard;

@AutoService(Rule.class)
public final class RangeCopyWrite implements Rule {

    @Override
    public String summary() {
        return "A write goes to a copy of a struct, such as a loop's, and not to the element.";
    }

    @Override
    public void check(FileFacts file, Reports reports) {
        for (CopyWrite write : file.lostCopyWrites()) {
            if (!write.losesAppend()) {
                report(write, write.site(), "this write to '" + write.field() + "'", reports);
            }
        }
        for (Hazard hazard : file.hazards(Hazard.Kind.WRITTEN_INTO_COPY)) {
            String message = "this points into " + Phrases.slice(hazard, "a variable")
                    + ", a copy of the element that is then dropped, so the write on " + Phrases.cause(hazard)
                    + " is lost; point into the element itself";
            Phrases.report(reports, hazard, message, "written here");
        }
    }

    static void report(CopyWrite write, Site site, String subject, Reports reports) {
        ElementCopy copy = write.copy();
        String name = copy.variable() == null ? "" : "'" + copy.variable() + "', ";
        String original = copy.kind() == ElementCopy.Kind.EXPLICIT ? "struct" : "element";
        String sooner = write.passedOn() ? "write before the copy is passed on, or " : "";
        String advice = sooner
                + switch (copy.kind()) {
                    case RANGE -> "range over " + copy.source().text() + ".refs()";
                    case INDEXED_RANGE -> "write through " + copy.source().text() + ".ref(index)";
                    case INDEX -> "use ref in place of get";
                    case MAP_VALUE, MAP_ENTRY -> "set it in the map again";
                    case EXPLICIT -> "return the copy, or write to the original";
                    case CALL -> "have the method return a ref";
                };
        Reports.Report report = reports.add(
                        site,
                        subject + " goes to " + name + "a copy of the " + original + " (line "
                                + copy.source().line() + ") that is then dropped; " + advice)
                .related(copy.source(), "copied here");
        if (write.passedOn() && copy.kind() == ElementCopy.Kind.RANGE) {
            report.fix(
                    "Range over the elements in place",
                    new Edit.CallOn(copy.source().span(), "refs"));
        } else if (write.passedOn() && copy.kind() == ElementCopy.Kind.INDEX) {
            report.fix("Write through ref", new Edit.Rename(copy.source().span(), "ref"));
        } else if (copy.kind() == ElementCopy.Kind.RANGE) {
            report.certainFix(
                    "Range over the elements in place",
                    new Edit.CallOn(copy.source().span(), "refs"));
        } else if (copy.kind() == ElementCopy.Kind.INDEX) {
            report.certainFix("Write through ref", new Edit.Rename(copy.source().span(), "ref"));
        } else if (copy.kind() == ElementCopy.Kind.MAP_VALUE && copy.variable() != null) {
            report.certainFix(
                    "Store the copy back",
                    new Edit.StoreBack(site.expr.span(), copy.source().span(), copy.variable()));
        }
    }
}
