package dev.goslice.optimizer.place;

import static java.util.Objects.requireNonNull;

import dev.goslice.optimizer.decode.Body;
import dev.goslice.optimizer.decode.Value;
import dev.goslice.optimizer.decode.Variable;
import dev.goslice.optimizer.decode.Versions;
import dev.goslice.optimizer.emit.Report;
import dev.goslice.optimizer.escape.LocalValues;
import dev.goslice.optimizer.escape.Sink;
import dev.goslice.optimizer.inline.Callee;
import dev.goslice.optimizer.inline.Inliner;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.MethodInsnNode;

/** Puts one method's placement into words, for {@code goslice explain}. */
final class Explanation {
    private final MethodPlacement placement;
    private final Report report;
    private final Body body;
    private final Inliner inliner;

    Explanation(MethodPlacement placement, Report report) {
        this.placement = placement;
        this.report = report;
        body = placement.layout.body;
        inliner = placement.inliner;
    }

    void addAll() {
        for (Value value : inliner.isEnabled() ? body.values() : List.<Value>of()) {
            Callee callee = inliner.callee(value);
            if (callee != null && makesSlices(callee.body(), value)) {
                report.add(body, value, nameOf(callee.body()) + describeInlining(callee));
            }
        }
        for (Site site : placement.layout.sites) {
            describe(placement.frames, site, site.value(), "");
        }
    }

    private boolean makesSlices(Body callee, Value call) {
        for (Site site : placement.layout.sites) {
            if (site.value() == call) {
                return true;
            }
        }
        for (Value value : callee.calls()) {
            if (Site.kindOf(value, callee, true) != null && !LocalValues.isStoredOutside(value, callee)) {
                return true;
            }
        }
        return false;
    }

    private static String nameOf(Body callee) {
        String owner = callee.owner().name;
        String type = owner.substring(Math.max(owner.lastIndexOf('/'), owner.lastIndexOf('$')) + 1);
        return callee.isLambda() ? "the lambda" : callee.isConstructor() ? "new " + type : callee.method().name;
    }

    private String describeInlining(Callee callee) {
        int versions = inliner.versions(body, callee);
        int cost = inliner.cost(callee.body(), Versions.LAST);
        int budget = Inliner.budget(callee.body(), Inliner.isCalledOnce(callee), Versions.LAST);
        if (versions != 0) {
            String where = versions == Versions.ALL ? "" : " in " + Versions.describe(versions);
            return " is inlined" + where + ", at a cost of " + inliner.cost(callee.body(), Versions.newest(versions));
        } else if (Inliner.isMarkedNoInline(callee.body())) {
            return " is not inlined: it is marked @NoInline";
        } else if (cost >= Inliner.NEVER) {
            return " is not inlined: its try block stands for defer or recover";
        }
        return " is not inlined: "
                + (cost > budget ? "its cost of at least " + cost + " is over " + budget : "it is recursive");
    }

    /** {@code frames} holds the site's frame in each version that has one. */
    private void describe(@Nullable FramePlan[] frames, Site site, Value at, String prefix) {
        Layout callee = site.callee();
        if (callee != null) {
            @Nullable FramePlan[] inner = new FramePlan[frames.length];
            for (int minor = Versions.OLDEST; minor <= Versions.LAST; minor++) {
                inner[minor] = frames[minor] == null ? null : frames[minor].inlined.get(site);
            }
            for (Site each : callee.sites) {
                describe(inner, each, at, prefix + "in " + nameOf(callee.body) + ", ");
            }
        } else if (frames[Versions.LAST] != null) {
            String name = ((MethodInsnNode) site.value().instruction).name;
            String text = site.kind() == Site.Kind.CONVERSION
                    ? describeConversion(frames, site)
                    : describeAppend(frames[Versions.LAST], site);
            report.add(body, at, prefix + name + " " + text);
        }
    }

    private static String describeConversion(@Nullable FramePlan[] frames, Site site) {
        int escapesIn = 0;
        int sharedIn = 0;
        Conversion newest = null;
        Sink escape = null;
        for (int minor = Versions.OLDEST; minor <= Versions.LAST; minor++) {
            if (frames[minor] != null) {
                newest = requireNonNull(frames[minor].conversions.get(site));
                escape = newest.storage().escape() == null
                        ? escape
                        : newest.storage().escape();
                escapesIn |= newest.storage().escape() == null ? 0 : 1 << minor;
                sharedIn |= newest.mode(minor) == Mode.EXACT ? 1 << minor : 0;
            }
        }
        boolean stays = requireNonNull(newest).storage().escape() == null;
        String text = escape == null
                ? "does not escape"
                : stays
                        ? "does not escape (in " + Versions.describe(escapesIn) + " it " + escapes(escape) + ")"
                        : escapes(escape);
        if (newest.constant()) {
            return text + "; a constant gets exactly its length" + (newest.toBytes() ? " from Go 1.12 on" : "");
        } else if (sharedIn != 0) {
            return text + "; never written, it gets exactly its length in " + Versions.describe(sharedIn)
                    + ", and otherwise the 32-byte buffer";
        }
        return stays ? text + "; it gets the 32-" + (newest.toBytes() ? "byte" : "rune") + " buffer" : text;
    }

    private static String describeAppend(FramePlan frame, Site site) {
        Variable variable = site.value().operands[0].uncast().variable();
        Sink escape = frame.storageOf(site).escape();
        String text = variable == null || variable.name == null ? "" : "to " + Report.nameOf(variable) + " ";
        if (escape != null) {
            text += escapes(escape);
        } else if (site.of(frame.plan(Versions.APPEND_BUFFER)) == Mode.BUFFER) {
            text += "does not escape; from Go 1.25 an empty slice starts in the 32-byte buffer";
        } else if (LocalValues.isUpdatedInMemory(site.value(), frame.frame)) {
            text += "does not escape, but updates a variable in memory, and so gets no buffer";
        } else {
            text += "does not escape; an earlier append has the 32-byte buffer";
        }
        MovedSlice moved = frame.movedSliceOf(site);
        if (moved != null) {
            text += "; Go 1.26 builds it in the frame"
                    + (moved.isCapacityUsed() ? ", one size class at a time," : "")
                    + " and moves it to the heap on line " + requireNonNull(moved.exit()).line;
        }
        return text;
    }

    private static String escapes(Sink sink) {
        Value at = sink.at();
        return "escapes to the heap: it is " + sink.why() + (at == null || at.line == 0 ? "" : " on line " + at.line);
    }
}
