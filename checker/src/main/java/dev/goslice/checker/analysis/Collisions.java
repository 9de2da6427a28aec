package dev.goslice.checker.analysis;

import dev.goslice.checker.ir.Body;
import dev.goslice.checker.ir.Site;
import dev.goslice.checker.ir.SourceFile;
import dev.goslice.checker.observers.Collision;
import dev.goslice.checker.observers.Premise;
import dev.goslice.checker.observers.Refill;
import dev.goslice.checker.sharing.Hazard;
import dev.goslice.checker.summary.Evidence;
import dev.goslice.checker.summary.Evidence.Fact;
import dev.goslice.checker.summary.Sketch;
import dev.goslice.checker.symbolic.Fit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Weighs the collisions that a file's paths showed against what the whole compilation says of their premises. */
final class Collisions {
    /** Those seen to do harm come before those that only could. */
    final List<Collision> found = new ArrayList<>();

    final List<Refill> refills = new ArrayList<>();

    private final Analysis analysis;
    private final Evidence all;

    /** The methods in which those were seen, or which keep the elements of a field that is refilled; and those fields. */
    final Set<String> explained = new TreeSet<>();

    Collisions(Collection<MethodFacts> suspects, List<Hazard> hazards, Analysis analysis) {

        this.analysis = analysis;
        this.all = analysis.program.evidence;
        List<Collision> foreseen = new ArrayList<>();
        for (MethodFacts method : suspects) {
            addRefills(method);
            for (List<Collision> atSite :
                    method.observed().overwrites.collisions.values()) {
                for (Collision collision : atSite) {
                    if (stands(collision, method) && !isBetterToldAtTheKeep(collision, method, hazards)) {
                        (collision.use() == null ? foreseen : found).add(collision);
                        explained.add(method.body().key);
                    }
                }
            }
        }
        found.addAll(foreseen);
    }

    boolean isAt(Site site) {
        for (Collision collision : found) {
            if (collision.site().equals(site)) {
                return true;
            }
        }
        for (Refill refill : refills) {
            if (refill.site().equals(site)) {
                return true;
            }
        }
        return false;
    }

    /** What a public method lends from its own buffer is for the keeper to copy, so the warning belongs there. */
    private boolean isBetterToldAtTheKeep(Collision collision, MethodFacts method, List<Hazard> hazards) {
        for (Hazard hazard : collision.byCall() ? hazards : List.<Hazard>of()) {
            boolean aboutReuse = switch (hazard.kind()) {
                case KEPT_AND_REFILLED, USED_AFTER_REFILL, OUTLIVES_RELEASE -> true;
                default -> false;
            };
            if (aboutReuse
                    && hazard.cause().sketch().key.equals(method.body().key)
                    && analysis.program.methods.callsExported(hazard.cause())) {
                return true;
            }
        }
        return false;
    }

    private boolean stands(Collision collision, MethodFacts method) {
        boolean awaitsCallers = collision.fate() == Collision.Fate.RETURNED_BEFORE_NEXT_CALL
                && isLeftToCallers(method.body().key)
                && !all.has(Fact.HARMFUL_FORK, collision.site().anchor());
        return !awaitsCallers && !hasNoRoom(collision.premise(), method);
    }

    private boolean isLeftToCallers(String method) {
        Sketch sketch = analysis.program.methods.find(method);
        return sketch != null && !sketch.exported && all.has(Fact.REPLAYED, method);
    }

    /** The appends of later calls that write over what a method keeps of a field. */
    private void addRefills(MethodFacts method) {
        Body body = method.body();
        if (isShownByCallers(body.key)) {
            return;
        }
        try {
            for (Refill refill :
                    method.observed().nextCalls.callOthers(field -> analysis.program.resizers(field, body))) {
                refills.add(refill);
                explained.add(refill.field());
                explained.add(body.key);
            }
        } catch (RuntimeException | StackOverflowError | AssertionError e) {
            analysis.program.notes.add(body.fault(e));
        }
    }

    /** A caller cannot show what many rounds do to a field, or what happens to an object that it lost track of. */
    private boolean isShownByCallers(String method) {
        return isLeftToCallers(method) && !all.has(Fact.REPLAYED_IN_PART, method);
    }

    /** The first of some places that lies in the file. */
    static @Nullable Site first(Set<String> anchors, SourceFile source) {
        Site first = null;
        for (String anchor : anchors) {
            Site site = source.anchors.get(anchor);
            first = site != null && (first == null || site.compareTo(first) < 0) ? site : first;
        }
        return first;
    }

    private boolean hasNoRoom(Premise premise, MethodFacts method) {
        for (String field : premise.spareFields()) {
            if (!analysis.sharing.mayHaveRoom(field)) {
                return true;
            }
        }
        for (String field : premise.spareEntries()) {
            if (!analysis.sharing.elementsMayHaveRoom(field)) {
                return true;
            }
        }
        return alwaysTurnsOut(Fit.MOVES, premise, method);
    }

    /** Whether every caller of a method that only this package can call makes one of the appends harmless. */
    boolean alwaysTurnsOut(Fit harmless, Premise premise, MethodFacts method) {
        for (String append : premise.appends()) {
            if (!method.body().exported && Set.of(harmless.name()).equals(all.details(Fact.FIT, append))) {
                return true;
            }
        }
        return false;
    }
}
