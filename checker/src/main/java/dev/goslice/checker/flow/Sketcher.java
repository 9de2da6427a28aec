package dev.goslice.checker.flow;

import dev.goslice.checker.ir.Block;
import dev.goslice.checker.ir.Body;
import dev.goslice.checker.ir.Instruction;
import dev.goslice.checker.ir.Keys;
import dev.goslice.checker.ir.Loop;
import dev.goslice.checker.ir.Op;
import dev.goslice.checker.summary.Action;
import dev.goslice.checker.summary.Action.Kind;
import dev.goslice.checker.summary.Sketch;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Makes a method's {@link Sketch}: it follows values through the registers, and keeps the actions that matter. */
public final class Sketcher {
    /** Beyond this many, the ways on from an empty block get a meeting point, or their lists could grow quadratically. */
    private static final int DIRECT_SUCCESSORS = 4;

    private final Body body;
    private final List<List<Draft>> drafts = new ArrayList<>();

    /** By block: what each slot holds at the end of each predecessor. */
    private final List<List<@Nullable Draft[]>> arriving = new ArrayList<>();

    /** By loop header: the join of each slot that the loop assigns. */
    private final Map<Integer, Map<Integer, Draft>> loopJoins = new HashMap<>();

    private Sketcher(Body body) {
        this.body = body;
        for (int i = 0; i < body.blocks.size(); i++) {
            drafts.add(new ArrayList<>(0));
            arriving.add(new ArrayList<>(2));
        }
    }

    public static Sketch sketch(Body body) {
        Sketcher sketcher = new Sketcher(body);
        sketcher.draft();
        sketcher.dropUnneeded();
        return sketcher.finish();
    }

    private void draft() {
        @Nullable Draft[] entry = new Draft[body.slotCount];
        for (int i = 0; i < body.parameterCount; i++) {
            Draft parameter = new Draft(Kind.PARAMETER);
            drafts.get(0).add(parameter);
            entry[body.slots[i]] = body.flatParameters.get(i) ? null : parameter;
        }
        if (body.incomplete) {
            drafts.get(0).add(new Draft(Kind.CALL).named(Keys.UNSEEN));
        }
        arriving.get(0).add(entry);
        Actions actions = new Actions(body);
        for (Block block : body.blocks) {
            if (arriving.get(block.index).isEmpty()) {
                continue;
            }
            @Nullable Draft[] slots = enter(block);
            for (Instruction instruction : block.instructions) {
                actions.add(instruction, slots, drafts.get(block.index));
            }
            for (Block successor : block.successors) {
                if (successor.index > block.index) {
                    arriving.get(successor.index).add(slots);
                    continue;
                }
                for (Map.Entry<Integer, Draft> join :
                        loopJoins.getOrDefault(successor.index, Map.of()).entrySet()) {
                    addOperand(join.getValue(), slots[join.getKey()]);
                }
            }
        }
    }

    private @Nullable Draft[] enter(Block block) {
        List<@Nullable Draft[]> ways = arriving.set(block.index, List.of());
        @Nullable Draft[] slots = ways.get(0).clone();
        for (int slot = 0; slot < slots.length && ways.size() > 1; slot++) {
            Draft join = null;
            for (@Nullable Draft[] way : ways) {
                if (way[slot] != slots[slot]) {
                    join = join == null ? join(block, slots[slot]) : join;
                    addOperand(join, way[slot]);
                }
            }
            if (join != null) {
                slots[slot] = join.operands.size() > 1 ? join : join.operands.isEmpty() ? null : join.operands.get(0);
            }
        }
        if (block.loop != null) {
            loopJoins.put(block.index, joinAssigned(block, block.loop, slots));
        }
        return slots;
    }

    private Map<Integer, Draft> joinAssigned(Block header, Loop loop, @Nullable Draft[] slots) {
        Map<Integer, Draft> joins = new HashMap<>();
        for (Block block : body.blocks.subList(header.index, loop.last() + 1)) {
            for (Instruction instruction : block.instructions) {
                int slot = instruction.target == Instruction.NONE ? -1 : body.slots[instruction.target];
                boolean variable = instruction.op == Op.MOVE && !body.isTemporary(instruction.target);
                if (variable && instruction.has(Instruction.SLICE | Instruction.OBJECT) && !joins.containsKey(slot)) {
                    Draft join = join(header, slots[slot]);
                    join.fromCall = true;
                    joins.put(slot, join);
                    slots[slot] = join;
                } else if (slot >= 0 && Actions.isNumber(slots[slot])) {
                    slots[slot] = null;
                }
            }
        }
        return joins;
    }

    private Draft join(Block block, @Nullable Draft first) {
        Draft join = new Draft(Kind.JOIN);
        addOperand(join, first);
        drafts.get(block.index).add(join);
        return join;
    }

    private static void addOperand(Draft join, @Nullable Draft value) {
        if (value != null && !Actions.isNumber(value) && value != join && !join.operands.contains(value)) {
            join.operands.add(value);
            join.fromCall |= value.fromCall;
        }
    }

    private void dropUnneeded() {
        Deque<Draft> pending = new ArrayDeque<>();
        for (List<Draft> block : drafts) {
            for (Draft draft : block) {
                if (draft.hasEffect()) {
                    draft.needed = true;
                    pending.add(draft);
                }
            }
        }
        while (!pending.isEmpty()) {
            for (Draft operand : pending.remove().operands) {
                if (operand != null && !operand.needed) {
                    operand.needed = true;
                    pending.add(operand);
                }
            }
        }
        for (int i = 0; i < drafts.size(); i++) {
            List<Draft> needed = new ArrayList<>(0);
            for (Draft draft : drafts.get(i)) {
                if (draft.needed) {
                    needed.add(draft);
                }
            }
            drafts.set(i, needed);
        }
    }

    /** Gives a first action to the entry, and to the header of each loop in which something happens. */
    private void anchorLoops() {
        int nextBusy = Integer.MAX_VALUE;
        for (int i = drafts.size() - 1; i >= 0; i--) {
            Loop loop = body.blocks.get(i).loop;
            if (drafts.get(i).isEmpty() && (i == 0 || loop != null && nextBusy <= loop.last())) {
                drafts.get(i).add(new Draft(Kind.NOTHING));
            }
            nextBusy = drafts.get(i).isEmpty() ? nextBusy : i;
        }
    }

    /** By block: the first actions that control can come to when it leaves the block. */
    private List<Set<Draft>> followers() {
        List<Set<Draft>> followers = new ArrayList<>(Collections.nCopies(drafts.size(), Set.of()));
        for (int i = drafts.size() - 1; i >= 0; i--) {
            Set<Draft> next = new LinkedHashSet<>(4);
            for (Block successor : body.blocks.get(i).successors) {
                List<Draft> own = drafts.get(successor.index);
                next.addAll(own.isEmpty() ? followers.get(successor.index) : own.subList(0, 1));
            }
            followers.set(i, next);
            if (next.size() > DIRECT_SUCCESSORS && drafts.get(i).isEmpty()) {
                drafts.get(i).add(new Draft(Kind.NOTHING));
            }
        }
        return followers;
    }

    private Sketch finish() {
        anchorLoops();
        List<Set<Draft>> followers = followers();
        int count = 0;
        for (List<Draft> block : drafts) {
            for (Draft draft : block) {
                draft.position = count++;
            }
        }
        Sketch sketch = new Sketch(body.key, body.name, body.parameterCount, body.exported, body.lambda);
        sketch.overrides.addAll(new TreeSet<>(body.overrides));
        for (int i = 0; i < drafts.size(); i++) {
            List<Draft> block = drafts.get(i);
            for (int j = 0; j < block.size(); j++) {
                Draft draft = block.get(j);
                int[] next = j + 1 < block.size() ? new int[] {draft.position + 1} : positions(followers.get(i));
                sketch.actions.add(new Action(draft.kind, draft.name, draft.flags, positions(draft.operands), next));
                sketch.sources.add(draft.source);
            }
        }
        return sketch;
    }

    private static int[] positions(Collection<? extends @Nullable Draft> drafts) {
        int[] positions = new int[drafts.size()];
        int i = 0;
        for (Draft draft : drafts) {
            positions[i++] = draft == null ? Action.NONE : draft.position;
        }
        return positions;
    }
}
