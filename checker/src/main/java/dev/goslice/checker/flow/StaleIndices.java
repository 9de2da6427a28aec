package dev.goslice.checker.flow;

import dev.goslice.checker.ir.Block;
import dev.goslice.checker.ir.Body;
import dev.goslice.checker.ir.Instruction;
import dev.goslice.checker.ir.Op;
import dev.goslice.checker.ir.Site;
import dev.goslice.checker.summary.Knowledge;
import dev.goslice.checker.summary.MethodSummary;
import dev.goslice.checker.summary.Step;
import dev.goslice.checker.summary.Trace;
import dev.goslice.effects.Operation;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the loops that delete at an index which they count upwards, or which such a loop noted earlier. Each delete moves
 * the later elements down, so the next index is one too high.
 */
public final class StaleIndices {
    private final Body body;
    private final Knowledge knowledge;
    private final Set<Site> found = new LinkedHashSet<>();

    /** The counters of the loops seen so far. */
    private final BitSet counters = new BitSet();

    private StaleIndices(Body body, Knowledge knowledge) {
        this.body = body;
        this.knowledge = knowledge;
    }

    public static Set<Site> in(Body body, Knowledge knowledge) {
        StaleIndices search = new StaleIndices(body, knowledge);
        for (Block header : body.blocks) {
            if (header.loop != null) {
                search.check(body.blocks.subList(header.index, header.loop.last() + 1));
            }
        }
        return search.found;
    }

    private void check(List<Block> loop) {
        Map<Integer, Integer> assignments = new HashMap<>();
        for (Block block : loop) {
            for (Instruction instruction : block.instructions) {
                assignments.merge(instruction.target, 1, Integer::sum);
            }
        }
        int counter = counter(loop, assignments);
        if (counter == Instruction.NONE) {
            return;
        }
        counters.set(counter);
        List<Integer> indices = new ArrayList<>(List.of(notedIndex(loop, counter, assignments)));
        Set<Site> deletes = new LinkedHashSet<>();
        for (Block block : loop) {
            for (int i = 0; i < block.instructions.size(); i++) {
                Instruction instruction = block.instructions.get(i);
                if (instruction.op == Op.MOVE
                        && indices.contains(instruction.operands[0])
                        && !body.isTemporary(instruction.target)
                        && assignments.getOrDefault(instruction.target, 0) == 1) {
                    indices.add(instruction.target);
                    counters.set(instruction.target, counters.get(instruction.operands[0]));
                }
                // A search that backtracks puts the element back.
                if (!deletes.isEmpty() && putsBack(instruction)) {
                    return;
                }
                for (int index : indices) {
                    Site delete = deleteAt(block, i, index, assignments);
                    if (delete != null && goesRound(block, loop)) {
                        deletes.add(delete);
                    }
                }
            }
        }
        found.addAll(deletes);
    }

    private static boolean putsBack(Instruction instruction) {
        return instruction.is(Operation.INSERT) || instruction.is(Operation.COPY);
    }

    /** The register that the loop's last step raises by 1, if nothing else in the loop assigns it. */
    private static int counter(List<Block> loop, Map<Integer, Integer> assignments) {
        List<Instruction> update = loop.get(loop.size() - 1).instructions;
        for (int i = 1; i < update.size(); i++) {
            Instruction sum = update.get(i);
            Instruction step = update.get(i - 1);
            if (sum.op == Op.ADD && step.op == Op.CONSTANT && step.number == 1) {
                boolean moved = i + 1 < update.size() && update.get(i + 1).op == Op.MOVE;
                int counter = moved ? update.get(i + 1).target : sum.target;
                boolean tested = false;
                for (Instruction test : loop.get(Math.min(1, loop.size() - 1)).instructions) {
                    tested |= test.op == Op.ASSUME_AT_MOST && test.operands[0] == counter;
                }
                return tested && assignments.getOrDefault(counter, 0) == 1 ? counter : Instruction.NONE;
            }
        }
        return Instruction.NONE;
    }

    /** The variable of a loop over indices that were noted in rising order; for any other loop, its counter. */
    private int notedIndex(List<Block> loop, int counter, Map<Integer, Integer> assignments) {
        List<Instruction> first =
                body.blocks.get(Objects.requireNonNull(loop.get(0).loop).firstOfBody()).instructions;
        if (first.size() < 2
                || !first.get(0).has(Instruction.RANGED)
                || !first.get(0).has(Instruction.NUMERIC)) {
            return counter;
        }
        for (Instruction before : body.blocks.get(loop.get(0).index - 1).instructions) {
            if (before.op == Op.MOVE
                    && before.target == first.get(0).operands[0]
                    && holdsRisingIndices(before.operands[0])) {
                return assignments.getOrDefault(first.get(1).target, 0) == 1 ? first.get(1).target : counter;
            }
        }
        return counter;
    }

    private boolean holdsRisingIndices(int variable) {
        boolean noted = false;
        for (Block block :
                variable == Instruction.NONE || body.isTemporary(variable) ? List.<Block>of() : body.blocks) {
            for (Instruction use : block.instructions) {
                if (indexOf(use, variable) >= 0 && use.op != Op.MOVE && !use.is(Operation.LEN)) {
                    if (!use.is(Operation.APPEND)
                            || use.operands.length != 2
                            || use.operands[1] < 0
                            || !counters.get(use.operands[1])) {
                        return false;
                    }
                    noted = true;
                }
            }
        }
        return noted;
    }

    /** The delete, if the instruction makes one at the index from a slice that is the same in every round. */
    private @Nullable Site deleteAt(Block block, int position, int index, Map<Integer, Integer> assignments) {
        Instruction instruction = block.instructions.get(position);
        if (instruction.op == Op.STORE && instruction.operands[1] == index) {
            return deleteByClosure(instruction.name);
        }
        boolean reassigns = instruction.has(Instruction.REASSIGNS_LOCAL | Instruction.REASSIGNS_SHARED);
        boolean deletes = false;
        Instruction owner = instruction;
        if (instruction.op == Op.CALL && indexOf(instruction, index) > 0) {
            for (MethodSummary target : knowledge.targets(instruction)) {
                for (Trace trace : target.traces()) {
                    Step delete = trace.deleteAt(indexOf(instruction, index));
                    deletes |= delete != null && (reassigns || delete.has(Step.REASSIGNS_SHARED));
                }
            }
        } else if (reassigns && instruction.is(Operation.DELETE)) {
            deletes = instruction.operands[1] == index;
        } else if (reassigns && instruction.is(Operation.APPEND_ALL)) {
            owner = producer(block, position, instruction.operands[0]);
            if (owner != null && owner.is(Operation.CLIP)) {
                owner = producer(block, position, owner.operands[0]);
            }
            Instruction rest = producer(block, position, instruction.operands[1]);
            deletes = owner != null
                    && rest != null
                    && rest.is(Operation.FROM)
                    && owner.operands.length > 1
                    && owner.operands[owner.operands.length - 1] == index
                    && (owner.is(Operation.TO) || owner.is(Operation.SLICE));
        }
        return deletes && owner != null && isSameEachRound(block, position, owner.operands[0], assignments, instruction)
                ? instruction.site
                : null;
    }

    /** A lambda that captures the index deletes later, when its fellows may have moved the element. */
    private @Nullable Site deleteByClosure(String capture) {
        for (MethodSummary lambda : knowledge.targets(capture.substring(0, capture.lastIndexOf('#')), true)) {
            for (Trace trace : lambda.traces()) {
                for (int i = 0; i < trace.steps().size(); i++) {
                    Step load = trace.steps().get(i);
                    Step delete = load.kind() == Step.Kind.LOAD && load.name().equals(capture)
                            ? trace.deleteAt(lambda.parameterCount() + i)
                            : null;
                    if (delete != null
                            && delete.has(Step.REASSIGNS_SHARED)
                            && delete.origin() != null
                            && delete.origin().file() == body.file) {
                        return delete.origin();
                    }
                }
            }
        }
        return null;
    }

    /** Whether the register is a variable from outside the loop that only the delete assigns, or a field of one. */
    private boolean isSameEachRound(
            Block block, int position, int register, Map<Integer, Integer> assignments, Instruction delete) {
        if (register == Instruction.NONE) {
            return false;
        }
        if (!body.isTemporary(register)) {
            return assignments.getOrDefault(register, 0) <= (delete.has(Instruction.REASSIGNS_LOCAL) ? 1 : 0);
        }
        Instruction source = producer(block, position, register);
        return source != null
                && (source.op == Op.GLOBALS
                        || (source.op == Op.LOAD || source.is(Operation.LOAD))
                                && isSameEachRound(
                                        block,
                                        block.instructions.indexOf(source),
                                        source.operands[0],
                                        assignments,
                                        source));
    }

    private static @Nullable Instruction producer(Block block, int before, int register) {
        for (int i = before - 1; i >= 0 && register != Instruction.NONE; i--) {
            if (block.instructions.get(i).target == register) {
                return block.instructions.get(i);
            }
        }
        return null;
    }

    private static int indexOf(Instruction instruction, int register) {
        int position = instruction.operands.length - 1;
        while (position >= 0 && instruction.operands[position] != register) {
            position--;
        }
        return position;
    }

    private static boolean goesRound(Block from, List<Block> loop) {
        Block header = loop.get(0);
        BitSet reached = new BitSet();
        reached.set(from.index);
        for (Block block : loop) {
            for (Block successor : reached.get(block.index) ? block.successors : List.<Block>of()) {
                reached.set(successor.index);
            }
        }
        return reached.get(header.index);
    }
}
