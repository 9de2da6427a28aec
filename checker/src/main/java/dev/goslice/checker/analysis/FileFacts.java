package dev.goslice.checker.analysis;

import dev.goslice.checker.flow.CopyWrite;
import dev.goslice.checker.flow.UnseenResult;
import dev.goslice.checker.ir.ElementCopy;
import dev.goslice.checker.ir.Remark;
import dev.goslice.checker.ir.Site;
import dev.goslice.checker.ir.SourceFile;
import dev.goslice.checker.ir.SourceFile.Reach;
import dev.goslice.checker.symbolic.Collision;
import dev.goslice.checker.symbolic.Evidence;
import dev.goslice.checker.symbolic.Fit;
import dev.goslice.checker.symbolic.LostWrite;
import dev.goslice.checker.symbolic.Observations;
import dev.goslice.checker.symbolic.Premise;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The questions that rules ask about a file. Each answer weighs what one method saw against the rest of the file. */
public final class FileFacts {
    /** The keys of the methods whose summaries other files may need. */
    final List<String> methodsForOthers = new ArrayList<>();

    private final SourceFile source;
    private final Analysis analysis;
    private final Evidence all = new Evidence();

    /** Those that may lead to a finding, by their position in the file. */
    private final Map<Integer, MethodFacts> suspects = new TreeMap<>();

    FileFacts(SourceFile source, Analysis analysis) {
        this.source = source;
        this.analysis = analysis;
    }

    /** The order in which methods are added makes no difference. */
    void add(MethodFacts method) {
        all.addAll(method.observed().evidence);

        if (method.hasComplaint()) {
            suspects.put(method.body().position, method);
        }
        if (!method.body().fileOnly) {
            methodsForOthers.add(method.body().key);
        }
    }

    public SourceFile source() {
        return source;
    }

    /** The appends whose result nobody sees, other than those run to fill a buffer. */
    public List<UnseenResult> unseenResults() {
        List<UnseenResult> unseen = new ArrayList<>();
        for (MethodFacts method : suspects.values()) {
            for (UnseenResult result : method.unseenResults()) {
                if (!method.observed().fillsBuffer.getOrDefault(result.call().site(), false)) {
                    unseen.add(result);
                }
            }
        }
        return unseen;
    }

    public List<CopyWrite> lostCopyWrites() {
        List<CopyWrite> writes = new ArrayList<>();
        for (MethodFacts method : suspects.values()) {
            writes.addAll(method.copyWrites());
        }
        return writes;
    }

    /** The appends that may overwrite a slice in use. Those seen to do harm come before those that only could. */
    public List<Collision> collisions() {
        List<Collision> seen = new ArrayList<>();
        List<Collision> foreseen = new ArrayList<>();
        for (MethodFacts method : suspects.values()) {
            boolean leftToCallers = !method.body().exported && all.replayedInFull.containsKey(method.body().key);
            // A caller cannot show what many rounds do to a field, or what happens to an object that it lost track of.
            if (!leftToCallers || !all.replayedInFull.get(method.body().key)) {
                foreseen.addAll(refills(method.observed()));
            }
            for (List<Collision> atSite : method.observed().collisions.values()) {
                for (Collision collision : atSite) {
                    boolean returned = collision.fate() == Collision.Fate.RETURNED_BEFORE_NEXT_CALL;
                    if (!(returned && leftToCallers) && !hasNoRoom(collision.premise(), method)) {
                        (collision.use() == null ? foreseen : seen).add(collision);
                    }
                }
            }
        }
        seen.addAll(foreseen);
        return seen;
    }

    /** The appends to a field that has been cut back past elements which the method kept. */
    private List<Collision> refills(Observations method) {
        Map<String, Collision> byField = new LinkedHashMap<>();
        for (Map.Entry<String, Observations.Keeping> kept : method.keptFields.entrySet()) {
            Set<String> alsoReset = all.trimmedFields.get(kept.getKey());
            if (alsoReset != null
                    && kept.getValue().holder() != null
                    && !alsoReset.contains(kept.getValue().holder())) {
                byField.put(kept.getKey(), kept.getValue().refill());
            }
        }
        byField.putAll(method.cutBackFields);
        List<Collision> refills = new ArrayList<>();
        for (Map.Entry<String, Collision> field : byField.entrySet()) {
            Site append = all.appendedFields.get(field.getKey());
            if (append != null) {
                refills.add(field.getValue().at(append));
            }
        }
        return refills;
    }

    /** The writes that an append may have parted from their reader. */
    public List<LostWrite> lostWrites() {
        List<LostWrite> writes = new ArrayList<>();
        for (MethodFacts method : suspects.values()) {
            for (LostWrite write : method.observed().lostWrites.values()) {
                if (!alwaysTurnsOut(Fit.STAYS, write.premise(), method)) {
                    writes.add(write);
                }
            }
        }
        return writes;
    }

    /** Each {@code make} whose zeros stay unused in front of what is appended, with one such append. */
    public Map<Site, Site> unusedZeros() {
        Map<Site, Site> makes = new LinkedHashMap<>(all.appendedMakes);
        for (Map.Entry<Site, String> make : all.fieldMakes.entrySet()) {
            String field = make.getValue();
            if (all.reshapedFields.contains(field)) {
                makes.remove(make.getKey());
            } else if (all.likelyCapacities.contains(make.getKey())
                    && all.appendedFields.containsKey(field)
                    && source.fields.get(field) == Reach.FILE) {
                makes.putIfAbsent(make.getKey(), all.appendedFields.get(field));
            }
        }
        makes.keySet().removeAll(all.usedMakes);
        // Other methods that take these zeros for data are the victims of the bug.
        for (Site make : all.countedMakes) {
            makes.put(make, all.appendedMakes.get(make));
        }
        return makes;
    }

    /** The copies whose destination has length 0 on every path. */
    public List<Site> emptyCopies() {
        return whereTrue(all.copiesIntoNothing);
    }

    /** The writes, and calls that write, to a map that is nil on every path. */
    public List<Site> nilMapWrites() {
        List<Site> writes = new ArrayList<>();
        for (Map.Entry<Site, String> write : all.fieldMapWrites.entrySet()) {
            String field = write.getValue();
            if (all.storesNilMap.getOrDefault(field, false) && source.fields.get(field) == Reach.FILE) {
                writes.add(write.getKey());
            }
        }
        for (Site site : whereTrue(all.writesNilMap)) {
            if (!writes.contains(all.mapWriteOrigins.get(site))) {
                writes.add(site);
            }
        }
        return writes;
    }

    public boolean isCallThatWritesMap(Site site) {
        return all.mapWriteOrigins.containsKey(site);
    }

    public <R extends Remark> List<R> remarks(Class<R> kind) {
        List<R> remarks = new ArrayList<>();
        for (Remark remark : source.remarks) {
            if (kind.isInstance(remark)) {
                remarks.add(kind.cast(remark));
            }
        }
        return remarks;
    }

    public boolean isStruct(ElementCopy copy) {
        return copy.surelyStruct() || analysis.isStruct(copy.origin());
    }

    /** The fields declared here that this file only ever assigns slices with no spare capacity. */
    List<String> exhaustedFields() {
        for (Evidence.ParameterStore store : all.storesParameter) {
            if (!all.replayedInFull.containsKey(store.method())) {
                all.storesExhausted.put(store.field(), false);
            }
        }
        List<String> fields = new ArrayList<>();
        for (String field : whereTrue(all.storesExhausted)) {
            if (source.fields.getOrDefault(field, Reach.ANYWHERE) != Reach.ANYWHERE) {
                fields.add(field);
            }
        }
        return fields;
    }

    private boolean hasNoRoom(Premise premise, MethodFacts method) {
        for (String field : premise.spareFields()) {
            if (analysis.isExhausted(field) && all.storesExhausted.getOrDefault(field, true)) {
                return true;
            }
        }
        for (String field : premise.spareEntries()) {
            if (all.entriesExhausted.getOrDefault(field, false) && source.fields.get(field) == Reach.FILE) {
                return true;
            }
        }
        return alwaysTurnsOut(Fit.MOVES, premise, method);
    }

    /** Whether every caller of a method that only this package can call makes one of the appends harmless. */
    private boolean alwaysTurnsOut(Fit harmless, Premise premise, MethodFacts method) {
        for (Site append : premise.appends()) {
            if (!method.body().exported && Set.of(harmless).equals(all.fits.get(append))) {
                return true;
            }
        }
        return false;
    }

    private static <K> List<K> whereTrue(Map<K, Boolean> verdicts) {
        List<K> keys = new ArrayList<>();
        for (Map.Entry<K, Boolean> verdict : verdicts.entrySet()) {
            if (verdict.getValue()) {
                keys.add(verdict.getKey());
            }
        }
        return keys;
    }
}
