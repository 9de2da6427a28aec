package dev.goslice.checker.analysis;

import dev.goslice.checker.flow.CopyWrite;
import dev.goslice.checker.flow.UnseenResult;
import dev.goslice.checker.ir.Claim;
import dev.goslice.checker.ir.ElementCopy;
import dev.goslice.checker.ir.Remark;
import dev.goslice.checker.ir.Site;
import dev.goslice.checker.ir.SourceFile;
import dev.goslice.checker.observers.Collision;
import dev.goslice.checker.observers.LostWrite;
import dev.goslice.checker.observers.NilMaps;
import dev.goslice.checker.observers.Refill;
import dev.goslice.checker.sharing.Hazard;
import dev.goslice.checker.summary.Evidence;
import dev.goslice.checker.summary.Evidence.Fact;
import dev.goslice.checker.symbolic.Fit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The questions that rules ask about a file. Each answer weighs what one method saw against the whole compilation. */
public final class FileFacts {
    final List<Hazard> hazards = new ArrayList<>();

    private final SourceFile source;
    private final Analysis analysis;
    private final Evidence all;

    /** The methods that may lead to a finding, by their position in the file. */
    private final Map<Integer, MethodFacts> suspects = new TreeMap<>();

    private @Nullable Collisions collisions;

    FileFacts(SourceFile source, Analysis analysis) {
        this.source = source;
        this.analysis = analysis;
        this.all = analysis.program.evidence;
    }

    void add(MethodFacts method) {
        if (method.hasComplaint()) {
            suspects.put(method.body().position, method);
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
                if (!method.observed()
                        .bufferFills
                        .fillBuffer
                        .holdsAt(result.call().site())) {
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

    /** The appends that some path shows to overwrite a slice in use. */
    public List<Collision> collisions() {
        return weighed().found;
    }

    public List<Refill> refills() {
        return weighed().refills;
    }

    Collisions weighed() {
        if (collisions == null) {
            collisions = new Collisions(suspects.values(), hazards, analysis);
        }
        return collisions;
    }

    /** The hazards of one kind that lie in this file. */
    public List<Hazard> hazards(Hazard.Kind kind) {
        List<Hazard> found = new ArrayList<>(0);
        for (Hazard hazard : hazards) {
            if (hazard.kind() == kind && hazard.place().site() != null) {
                found.add(hazard);
            }
        }
        return found;
    }

    /** The same without those that a path has shown too, since a path can say more about them. */
    public List<Hazard> hazardsOnNoPath(Hazard.Kind kind) {
        List<Hazard> found = new ArrayList<>(0);
        for (Hazard hazard : hazards(kind)) {
            if (!weighed().isAt(hazard.site()) && !analysis.isExplained(hazard) && !isAlsoEscaping(hazard)) {
                found.add(hazard);
            }
        }
        return found;
    }

    /** One clip mends both a fork that escapes and the race between two calls that make it. */
    private boolean isAlsoEscaping(Hazard race) {
        for (Hazard fork :
                race.kind() == Hazard.Kind.WRITING_READER ? hazards(Hazard.Kind.ESCAPING_FORK) : List.<Hazard>of()) {
            if (fork.site().equals(race.site())) {
                return true;
            }
        }
        return false;
    }

    /** The deletes at an index that an earlier delete has put off, but for those that also overwrite a slice in use. */
    public Set<Site> staleIndices() {
        Set<Site> deletes = new LinkedHashSet<>();
        for (MethodFacts method : suspects.values()) {
            deletes.addAll(method.staleIndices());
        }
        for (Collision collision : deletes.isEmpty() ? List.<Collision>of() : collisions()) {
            deletes.remove(collision.site());
        }
        for (Hazard hazard : hazards(Hazard.Kind.DELETED_WHILE_RANGED)) {
            deletes.remove(hazard.site());
        }
        return deletes;
    }

    /** The writes that an append may have parted from their reader. */
    public List<LostWrite> lostWrites() {
        List<LostWrite> writes = new ArrayList<>();
        for (MethodFacts method : suspects.values()) {
            for (LostWrite write : method.observed().lostWrites.found.values()) {
                if (!weighed().alwaysTurnsOut(Fit.STAYS, write.premise(), method)) {
                    writes.add(write);
                }
            }
        }
        return writes;
    }

    /** Each {@code make} whose zeros stay unused in front of what is appended, with such an append if this file has one. */
    public Map<Site, @Nullable Site> unusedZeros() {
        Map<Site, @Nullable Site> makes = new TreeMap<>();
        for (Map.Entry<String, Site> make : source.anchors.entrySet()) {
            Set<String> appends = appendsBehindZeros(make.getKey());
            if (!appends.isEmpty()) {
                makes.put(make.getValue(), Collisions.first(appends, source));
            }
        }
        return makes;
    }

    private Set<String> appendsBehindZeros(String make) {
        Set<String> appends = all.details(Fact.ZEROS_APPENDED_TO, make);
        // Other methods that take these zeros for data are the victims of the bug.
        if (all.has(Fact.ZEROS_COUNTED, make)) {
            return appends;
        }
        for (String field : all.details(Fact.ZEROS_STORED, make)) {
            if (all.has(Fact.RESHAPED, field)) {
                return Set.of();
            }
            if (appends.isEmpty() && all.has(Fact.LIKELY_CAPACITY, make) && analysis.program.methods.isClosed(field)) {
                appends = all.details(Fact.APPENDED, field);
            }
        }
        return all.has(Fact.ZEROS_USED, make) ? Set.of() : appends;
    }

    /** The copies whose destination has length 0 on every path. */
    public List<Site> emptyCopies() {
        List<Site> copies = new ArrayList<>();
        for (MethodFacts method : suspects.values()) {
            copies.addAll(method.observed().emptyCopies.copyNothing.places());
        }
        return copies;
    }

    /** The writes to a map that is nil on every path, each with whether it is a call that writes. */
    public Map<Site, Boolean> nilMapWrites() {
        Map<Site, Boolean> writes = new LinkedHashMap<>();
        for (MethodFacts method : suspects.values()) {
            NilMaps observed = method.observed().nilMaps;
            for (Map.Entry<Site, String> write : observed.writesToFields.entrySet()) {
                if (analysis.sharing.holdsOnlyNil(write.getValue())) {
                    writes.put(write.getKey(), false);
                }
            }
            for (Site site : observed.writeToNil.places()) {
                String field = observed.writingCalls.get(site);
                if (field == null || !analysis.sharing.holdsOnlyNil(field)) {
                    writes.put(site, field != null);
                }
            }
        }
        return writes;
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

    /** Whether the whole compilation is as a rule supposed when it noted a slip. */
    public boolean bearsOut(Remark.Slip slip) {
        for (Map.Entry<Claim, Boolean> supposed : slip.supposed().entrySet()) {
            if (analysis.program.bearsOut(supposed.getKey()) != supposed.getValue()) {
                return false;
            }
        }
        return true;
    }

    public boolean isStruct(ElementCopy copy) {
        return copy.surelyStruct() || analysis.program.isStruct(copy.origin());
    }
}
