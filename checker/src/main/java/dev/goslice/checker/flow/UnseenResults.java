package dev.goslice.checker.flow;

import dev.goslice.checker.flow.Liveness.Need;
import dev.goslice.checker.flow.UnseenResult.Sink;
import dev.goslice.checker.ir.Block;
import dev.goslice.checker.ir.Body;
import dev.goslice.checker.ir.Expr;
import dev.goslice.checker.ir.Instruction;
import dev.goslice.checker.ir.Keys;
import dev.goslice.checker.ir.Op;
import dev.goslice.checker.ir.Site;
import dev.goslice.checker.summary.Knowledge;
import dev.goslice.checker.summary.MethodSummary;
import dev.goslice.effects.Operation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the appends of a method whose result is needed on no path. */
public final class UnseenResults {
    private final Body body;
    private final List<Instruction> candidates = new ArrayList<>();

    /** Those of them whose result is dropped on purpose. */
    private final Set<Instruction> deliberate = new HashSet<>();

    /** The registers that a candidate extends, and those that are cut back anywhere. */
    private final BitSet extended = new BitSet();

    private final BitSet cut = new BitSet();

    /** The variables of loops over slices of slices. */
    private final BitSet loopVariables = new BitSet();

    /** For a candidate, the register that its result is moved to. */
    private final Map<Instruction, Integer> variables = new HashMap<>();

    /** The candidates that extend one variable and assign another, with their blocks. */
    private final Map<Instruction, Block> forks = new LinkedHashMap<>();

    /** For a variable's register, the first call that fills it out of a map or slice. */
    private final Map<Integer, Expr> sources = new HashMap<>();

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
            for (int i = 0; i < block.instructions.size(); i++) {
                Instruction instruction = block.instructions.get(i);
                if (instruction.effect != null || instruction.isCall() || instruction.op == Op.LOAD) {
                    index(
                            block,
                            instruction,
                            i + 1 < block.instructions.size() ? block.instructions.get(i + 1) : null,
                            knowledge);
                }
                otherEffects = otherEffects || hasOtherEffect(instruction);
            }
        }
        this.changesOnlySlices = !otherEffects;
        List<Instruction> unseen = candidates.isEmpty() ? List.of() : unseen(Set.of());
        if (!unseen.isEmpty()) {
            addChains(unseen);
        }
        for (Map.Entry<Instruction, Block> fork : forks.entrySet()) {
            Instruction call = fork.getKey();
            if (!sites.contains(call.site())
                    && LostRounds.keepOnlyTheLast(
                            body, fork.getValue(), call, Objects.requireNonNull(variables.get(call)))) {
                sites.add(call.site());
                lastOfEachChain.add(new UnseenResult(call, Sink.NEXT_ROUND, null));
            }
        }
    }

    private void addChains(List<Instruction> unseen) {
        Set<Instruction> lastLinks = new HashSet<>(unseen(new HashSet<>(candidates)));
        for (Instruction call : unseen) {
            sites.add(call.site());
        }
        for (Instruction call : unseen(lastLinks)) {
            if (!deliberate.contains(call)) {
                lastOfEachChain.add(new UnseenResult(
                        call, sink(call), call.operands.length == 0 ? null : sources.get(call.operands[0])));
            }
        }
    }

    private void index(Block block, Instruction call, @Nullable Instruction next, Knowledge knowledge) {
        Instruction move = next != null && next.op == Op.MOVE ? next : null;
        if (isCandidate(call, knowledge)) {
            candidates.add(call);
            if (call.has(Instruction.WAIVED) || isGivenBuffer(call, block)) {
                deliberate.add(call);
            }
            if (call.resizes()) {
                mark(extended, call.operands[0]);
            }
            if (move != null && move.operands[0] == call.target) {
                variables.put(call, move.target);
                if (call.resizes() && call.destination != null && call.operands[0] != move.target) {
                    forks.put(call, block);
                }
            }
        } else if (call.is(Operation.TO) || call.is(Operation.SLICE)) {
            mark(cut, call.operands[0]);
        } else if (move != null && call.destination != null && readsEntry(call)) {
            sources.putIfAbsent(move.target, call.site().expr);
        } else if (move != null && call.is(Operation.GET) && move.has(Instruction.SLICE) && move.site == null) {
            // An assignment that is written out has a site, and a loop's own has none.
            loopVariables.set(move.target);
        }
    }

    /** A call such as {@code hash.sum(digest.to(0))} is made for what it writes into that buffer. */
    private static boolean isGivenBuffer(Instruction call, Block block) {
        if (!call.isCall() || !call.has(Instruction.STATEMENT)) {
            return false;
        }
        for (int i = 1; block.instructions.get(i - 1) != call; i++) {
            Instruction view = block.instructions.get(i);
            Instruction end = block.instructions.get(i - 1);
            if (view.is(Operation.TO)
                    && end.op == Op.CONSTANT
                    && end.number == 0
                    && Arrays.stream(call.operands).anyMatch(operand -> operand == view.target)) {
                return true;
            }
        }
        return false;
    }

    private static boolean readsEntry(Instruction call) {
        return call.is(Operation.MAP_GET)
                || call.is(Operation.GET)
                || call.op == Op.LOAD && call.name.equals(Keys.POINTEE);
    }

    private static void mark(BitSet registers, int register) {
        if (register != Instruction.NONE) {
            registers.set(register);
        }
    }

    private static boolean takesOneOf(BitSet registers, Instruction call) {
        return call.operands[0] != Instruction.NONE && registers.get(call.operands[0]);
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
        return instruction.has(Instruction.STATEMENT) && !(rearranges && takesOneOf(extended, instruction));
    }

    private boolean isCandidate(Instruction instruction, Knowledge knowledge) {
        if (body.incomplete && !instruction.has(Instruction.STATEMENT)) {
            return false;
        }
        if (!instruction.isCall()) {
            return instruction.resizes();
        }
        List<MethodSummary> targets = knowledge.targets(instruction);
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
            if (fillsCallersBuffer(call)) {
                seen.add(call.site());
            } else if (need == Need.NOTHING
                    || (need == Need.LENGTH || changesOnlySlices) && isMeantForCaller(call)
                    || need == Need.LENGTH && isMeantToBeStoredBack(call)) {
                unseen.putIfAbsent(call.site(), call);
            } else {
                seen.add(call.site());
            }
        }
        unseen.keySet().removeAll(seen);
        return new ArrayList<>(unseen.values());
    }

    /** A method that returns nothing, cuts its parameter back and never looks into it writes to the caller's array. */
    private boolean fillsCallersBuffer(Instruction call) {
        Integer variable = variables.get(call);
        if (variable == null || variable >= body.parameterCount || body.returnsValue || !cut.get(variable)) {
            return false;
        }
        for (Block block : body.blocks) {
            for (Instruction use : block.instructions) {
                boolean builds = use.is(Operation.TO) || candidates.contains(use) && !use.is(Operation.DELETE);
                for (int i = builds ? 1 : 0; i < use.operands.length; i++) {
                    if (use.operands[i] == variable) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    /** Nobody extends a parameter just to measure it, unless it is a buffer that was cut back to be filled. */
    private boolean isMeantForCaller(Instruction call) {
        return call.operands.length > 0
                && sink(call) == Sink.PARAMETER
                && !(body.returnsValue && takesOneOf(cut, call));
    }

    private boolean isMeantToBeStoredBack(Instruction call) {
        return call.has(Instruction.REASSIGNS_LOCAL)
                && call.resizes()
                && (sources.containsKey(call.operands[0]) || takesOneOf(loopVariables, call))
                && !takesOneOf(cut, call);
    }

    private Sink sink(Instruction call) {
        Integer variable = variables.get(call);
        if (variable == null || call.destination == null) {
            return Sink.NOWHERE;
        }
        if (loopVariables.get(variable)) {
            return Sink.LOOP_VARIABLE;
        }
        return variable < body.parameterCount ? Sink.PARAMETER : Sink.VARIABLE;
    }
}
