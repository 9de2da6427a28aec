package dev.goslice.checker.rules;

import com.google.auto.service.AutoService;
import dev.goslice.checker.analysis.FileFacts;
import dev.goslice.checker.ir.Expr;
import dev.goslice.checker.sharing.Hazard;
import dev.goslice.checker.sharing.Hazard.Kind;

@AutoService(Rule.class)
public final class ConcurrentAppend implements Rule {
    @Override
    public String summary() {
        return "Two threads can append to one variable, or behind one shared slice, at the same time.";
    }

    @Override
    public void check(FileFacts file, Reports reports) {
        for (Hazard hazard : file.hazards(Kind.LOST_UPDATE)) {
            String harm = "threads that " + Phrases.cause(hazard) + " starts append to "
                    + Phrases.slice(hazard, "one variable") + " at once, so elements can be lost";
            Phrases.report(
                    reports, hazard, harm + "; hold a lock, or give each thread a slice of its own", "started here");
        }
        for (Hazard hazard : file.hazardsOnNoPath(Kind.RACING_FORK)) {
            report(
                    hazard,
                    "threads that " + Phrases.cause(hazard) + " starts append to " + Phrases.slice(hazard, "one slice")
                            + " at once, and can overwrite each other's elements",
                    reports);
        }
        for (Hazard hazard : file.hazardsOnNoPath(Kind.WRITING_READER)) {
            report(
                    hazard,
                    (hazard.place().isCall() ? "this call" : "this append") + " writes into the spare capacity of "
                            + Phrases.slice(hazard, "a field")
                            + " in a method that otherwise only reads, so two calls at once overwrite each other",
                    reports);
        }
    }

    private static void report(Hazard hazard, String harm, Reports reports) {
        Expr slice = hazard.place().subject();
        String advice = Phrases.use("clip", slice, hazard.site().line());
        Phrases.offer(Phrases.report(reports, hazard, harm + "; " + advice, "started here"), "clip", slice);
    }
}
