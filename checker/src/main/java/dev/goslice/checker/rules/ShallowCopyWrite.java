package dev.goslice.checker.rules;

import com.google.auto.service.AutoService;
import dev.goslice.checker.analysis.FileFacts;
import dev.goslice.checker.sharing.Hazard;

@AutoService(Rule.class)
public final class ShallowCopyWrite implements Rule {
    @Override
    public String summary() {
        return "A method returns a copy of an object, and a write or append to its slice reaches the original.";
    }

    @Override
    public void check(FileFacts file, Reports reports) {
        for (Hazard hazard : file.hazardsOnNoPath(Hazard.Kind.SHARED_WITH_ORIGINAL)) {
            String field = Phrases.field(hazard, "a slice");
            Phrases.report(
                    reports,
                    hazard,
                    "this changes elements of " + field + ", which the new object shares with its original; pass "
                            + field + " through Slices.clone first",
                    "written here");
        }
        for (Hazard hazard : file.hazardsOnNoPath(Hazard.Kind.SHARED_ROOM)) {
            String field = Phrases.field(hazard, "a slice");
            Phrases.report(
                    reports,
                    hazard,
                    "this copy shares the spare capacity of " + field + " with its original, so what "
                            + Phrases.cause(hazard) + " appends to one can overwrite the other; pass the copy's "
                            + field + " through Slices.clip",
                    "appended to here");
        }
    }
}
