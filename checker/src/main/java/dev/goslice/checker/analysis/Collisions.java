package dev.goslice.checker.analysis;

import dev.goslice.checker.ir.Site;
import dev.goslice.checker.ir.SourceFile;
import dev.goslice.checker.observers.Collision;
import dev.goslice.checker.observers.NextCalls;
import dev.goslice.checker.observers.Premise;
import dev.goslice.checker.observers.Refill;
import dev.goslice.checker.sharing.Hazard;
import dev.goslice.checker.summary.Evidence;
import dev.goslice.checker.summary.Evidence.Fact;
import dev.goslice.checker.summary.Sketch;
import dev.goslice.checker.symbolic.Fit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Weighs the collisions that a file's paths showed against what the whole compilation says of their premises. */
final class Collisions {
    /** Those seen to do harm come before those that only could. */
    final List<Collision> found = new ArrayList<>();

    final List<Refill> refills = new ArrayList<>();

    private final SourceFile source;
    private final Analysis analysis;
    private final Evidence all;
    private final Map<String, NextCalls> observed = new HashMap<>();

    /** The methods in which those were seen, or which keep the elements of a field that is refilled; and those fields. */
    final Set<String> explained = new TreeSet<>();

    Collisions(SourceFile source, Collection<MethodFacts> suspects, List<Hazard> hazards, Analysis analysis) {
        this.source = source;
        this.analysis = analysis;
        this.all = analysis.program.evidence;
        List<Collision> foreseen = new ArrayList<>();
        for (MethodFacts method : suspects) {
            observed.put(method.body().key, method.observed().nextCalls);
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
        addRefills();
        found.addAll(foreseen);
    }

    boolean isAt(Site site) {
        for (Collision collision : found) {
            if (collision.site().equals(site)) {
                return true;
            }
        }
        for (Refill refill : refills) {
            if (refill.append().equals(site)) {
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

    /** The appends to a field that is cut back past elements which some method kept. */
    private void addRefills() {
        Set<String> fields = new TreeSet<>(all.subjects(Fact.CUT_BACK));
        fields.addAll(all.subjects(Fact.KEPT));
        for (String field : fields) {
            Site append = first(all.details(Fact.APPENDED, field), source);
            Refill refill = append == null ? null : refill(field, append);
            if (refill != null) {
                refills.add(refill);
                explained.add(field);
                explained.addAll(all.details(Fact.CUT_BACK, field));
                for (String keeping : all.details(Fact.KEPT, field)) {
                    explained.add(keeping.substring(0, keeping.indexOf(';')));
                }
            }
        }
    }

    private @Nullable Refill refill(String field, Site append) {
        for (String method : all.details(Fact.CUT_BACK, field)) {
            if (!isShownByCallers(method)) {
                NextCalls own = observed.get(method);
                return new Refill(append, field, own == null ? null : own.cutBack.get(field));
            }
        }
        for (String keeping : all.details(Fact.KEPT, field)) {
            String method = keeping.substring(0, keeping.indexOf(';'));
            if (!isShownByCallers(method) && isTrimmedWithout(field, keeping.substring(method.length()) + ';')) {
                NextCalls own = observed.get(method);
                return new Refill(append, field, own == null ? null : own.kept.get(field));
            }
        }
        return null;
    }

    /** A caller cannot show what many rounds do to a field, or what happens to an object that it lost track of. */
    private boolean isShownByCallers(String method) {
        return isLeftToCallers(method) && !all.has(Fact.REPLAYED_IN_PART, method);
    }

    /** An arena cuts its buffer back and drops what was kept of it in one go. */
    private boolean isTrimmedWithout(String field, String holder) {
        for (String alsoReset : all.details(Fact.TRIMMED, field)) {
            if (!alsoReset.contains(holder)) {
                return true;
            }
        }
        return false;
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
