package dev.goslice.checker.analysis;

import dev.goslice.checker.flow.CopyWrite;
import dev.goslice.checker.flow.FieldFlow;
import dev.goslice.checker.flow.StaleIndices;
import dev.goslice.checker.flow.UnseenResult;
import dev.goslice.checker.flow.UnseenResults;
import dev.goslice.checker.ir.Block;
import dev.goslice.checker.ir.Body;
import dev.goslice.checker.ir.Instruction;
import dev.goslice.checker.ir.Limit;
import dev.goslice.checker.ir.Op;
import dev.goslice.checker.ir.Site;
import dev.goslice.checker.observers.Observations;
import dev.goslice.checker.summary.Knowledge;
import dev.goslice.checker.summary.MethodSummary;
import dev.goslice.checker.summary.Trace;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Everything that the analyses say about one method. */
record MethodFacts(
        Body body,
        MethodSummary summary,
        List<Trace> allTraces,
        Observations observed,
        List<UnseenResult> unseenResults,
        List<CopyWrite> copyWrites,
        Set<Site> staleIndices) {

    private static final int STORED_FIELDS_LISTED = 16;

    static MethodFacts of(Body body, Knowledge knowledge) {
        UnseenResults unseen = new UnseenResults(body, knowledge);
        FieldFlow fields = new FieldFlow(body, knowledge);
        List<CopyWrite> copyWrites = fields.lostWrites();
        for (CopyWrite write : copyWrites) {
            if (write.append() != null) {
                unseen.sites.add(write.append());
            }
        }
        Observations.Explored explored = Observations.explore(body, knowledge, unseen.sites);
        List<Trace> traces = explored.paths().traces();
        MethodSummary summary = new MethodSummary(
                body.parameterCount,
                List.copyOf(traces.subList(0, Math.min(traces.size(), Limit.TRACES.value))),
                explored.paths().partial(),
                storedFields(body, knowledge),
                explored.paths().wrapsAppend(),
                fields.parameterUses());
        return new MethodFacts(
                body,
                summary,
                traces,
                explored.observed(),
                unseen.lastOfEachChain,
                copyWrites,
                StaleIndices.in(body, knowledge));
    }

    boolean hasComplaint() {
        return observed.hasComplaint() || !unseenResults.isEmpty() || !copyWrites.isEmpty() || !staleIndices.isEmpty();
    }

    /** All those that the method assigns itself, and a few of its callees'. */
    private static Set<String> storedFields(Body body, Knowledge knowledge) {
        Set<String> fields = new TreeSet<>();
        for (Block block : body.blocks) {
            for (Instruction instruction : block.instructions) {
                if (instruction.op == Op.STORE && instruction.has(Instruction.SLICE)) {
                    fields.add(instruction.name);
                } else if (instruction.isCall()) {
                    addSome(knowledge.targets(instruction), fields);
                }
            }
        }
        return fields;
    }

    private static void addSome(List<MethodSummary> callees, Set<String> fields) {
        for (MethodSummary callee : callees) {
            for (String field : callee.storedFields()) {
                if (fields.size() >= STORED_FIELDS_LISTED) {
                    return;
                }
                fields.add(field);
            }
        }
    }
}
