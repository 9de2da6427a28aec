package dev.goslice.checker.flow;

import dev.goslice.checker.flow.Liveness.Need;
import dev.goslice.checker.flow.UnseenResult.Sink;
import dev.goslice.checker.ir.Block;
import dev.goslice.checker.ir.Body;
import dev.goslice.checker.ir.Expr;
import dev.goslice.checker.ir.Instruction;
import dev.goslice.checker.ir.Op;
import dev.goslice.checker.ir.Site;
import dev.goslice.checker.summary.Knowledge;
import dev.goslice.checker.summary.MethodSummary;
import dev.goslice.effects.Operation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the appends of a method whose result is needed on no path. */
public final class UnseenResults {
    private final Body body;
    private final List<Instruction> candidates = new ArrayList<>();

    /** Whether the method returns nothing and has no effect but on slices, so that its parameters are its point. */
    private final boolean changesOnlySlices;

    /** Every unseen result's place, including those that only lead up to another. */
    public final Set<Site> sites = new HashSet<>();

    /** The ones to report: of a chain of appends that comes to nothing, the last. */
    public final List<UnseenResult> lastOfEachChain = new ArrayList<>();

    public UnseenResults(Body body, Knowledge knowledge) {
        this.body = body;
        boolean otherEffects = body.returnsValue || body.incomplete;
        for (Block block : body.blocks) {
            for (Instruction instruction : block.instructions) {
                if (isCandidate(instruction, knowledge)) {
                    candidates.add(instruction);
                }
                otherEffects = otherEffects || hasOtherEffect(instruction);
            }
        }
        this.changesOnlySlices = !otherEffects;
        List<Instruction> unseen = candidates.isEmpty() ? List.of() : unseen(Set.of());
        if (unseen.isEmpty()) {
            return;
        }
        Set<Instruction> lastLinks = new HashSet<>(unseen(new HashSet<>(candidates)));
        for (Instruction call : unseen) {
            sites.add(call.site());
        }
        for (Instruction call : unseen(lastLinks)) {
            if (!call.has(Instruction.WAIVED)) {
                lastOfEachChain.add(new UnseenResult(call, sink(call), takenFrom(call)));
            }
        }
    }

    private boolean hasOtherEffect(Instruction instruction) {
        if (instruction.op == Op.STORE || instruction.op == Op.INSERT || instruction.is(Operation.MAP_SET)) {
            return true;
        }
        boolean rearranges = instruction.effect != null
                && !instruction.has(Instruction.COLLECTION)
                && (instruction.is(Operation.SET)
                        || instruction.is(Operation.COPY)
                        || instruction.effect.writes().contains(0));
        return instruction.has(Instruction.STATEMENT) && !(rearranges && isExtended(instruction.operands[0]));
    }

    private boolean isExtended(int register) {
        for (Instruction call : candidates) {
            if (call.resizes() && call.operands[0] == register) {
                return true;
            }
        }
        return false;
    }

    private boolean isCandidate(Instruction instruction, Knowledge knowledge) {
        if (body.incomplete && !instruction.has(Instruction.STATEMENT)) {
            return false;
        }
        if (!instruction.isCall()) {
            return instruction.resizes();
        }
        List<MethodSummary> targets = knowledge.targets(instruction.name, body.file);
        boolean wraps = !targets.isEmpty();
        for (MethodSummary target : targets) {
            wraps &= target.wrapsAppend();
        }
        return wraps;
    }

    /** A call in a finally block has several copies, and is unseen only if all are. */
    private List<Instruction> unseen(Set<Instruction> needingOperands) {
        Liveness liveness = new Liveness(body, needingOperands);
        Map<Site, Instruction> unseen = new LinkedHashMap<>();
        Set<Site> seen = new HashSet<>();
        for (Instruction call : candidates) {
            Need need = liveness.of(call);
            if (need == Need.NOTHING || (need == Need.LENGTH || changesOnlySlices) && isMeantForCaller(call)) {
                unseen.putIfAbsent(call.site(), call);
            } else {
                seen.add(call.site());
            }
        }
        unseen.keySet().removeAll(seen);
        return new ArrayList<>(unseen.values());
    }

    /** Nobody extends a parameter just to measure it, unless it is a buffer that was cut back to be filled. */
    private boolean isMeantForCaller(Instruction call) {
        if (call.destination == null || call.operands.length == 0 || sink(call) != Sink.PARAMETER) {
            return false;
        }
        for (Block block : body.blocks) {
            for (Instruction instruction : block.instructions) {
                boolean cuts = instruction.is(Operation.TO) || instruction.is(Operation.SLICE);
                if (cuts && body.returnsValue && instruction.operands[0] == call.operands[0]) {
                    return false;
                }
            }
        }
        return true;
    }

    private Sink sink(Instruction call) {
        int variable = variable(call);
        if (variable == Instruction.NONE || call.destination == null) {
            return Sink.NOWHERE;
        }
        return variable < body.parameterCount ? Sink.PARAMETER : Sink.VARIABLE;
    }

    /** The register that the result is moved to. */
    private int variable(Instruction call) {
        for (Block block : body.blocks) {
            int next = block.instructions.indexOf(call) + 1;
            if (next > 0 && next < block.instructions.size()) {
                Instruction move = block.instructions.get(next);
                return move.op == Op.MOVE && move.operands[0] == call.target ? move.target : Instruction.NONE;
            }
        }
        return Instruction.NONE;
    }

    private @Nullable Expr takenFrom(Instruction call) {
        for (Block block : body.blocks) {
            for (int i = 1; i < block.instructions.size(); i++) {
                Instruction move = block.instructions.get(i);
                Instruction read = block.instructions.get(i - 1);
                if (move.op == Op.MOVE
                        && call.operands.length > 0
                        && move.target == call.operands[0]
                        && read.destination != null
                        && (read.is(Operation.MAP_GET) || read.is(Operation.GET))) {
                    return read.site().expr;
                }
            }
        }
        return null;
    }
}
