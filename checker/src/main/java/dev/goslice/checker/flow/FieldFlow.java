package dev.goslice.checker.flow;

import dev.goslice.checker.ir.Block;
import dev.goslice.checker.ir.Body;
import dev.goslice.checker.ir.ElementCopy;
import dev.goslice.checker.ir.Instruction;
import dev.goslice.checker.ir.Keys;
import dev.goslice.checker.ir.Op;
import dev.goslice.checker.ir.Site;
import dev.goslice.checker.summary.Knowledge;
import dev.goslice.checker.summary.MethodSummary;
import dev.goslice.checker.summary.ParameterUse;
import dev.goslice.effects.Operation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Follows writes to the fields of the object in one variable, to see whether the method looks at them again. */
public final class FieldFlow {
    private static final ParameterUse UNTOUCHED = new ParameterUse(Set.of(), Set.of());

    private final Body body;
    private final Knowledge knowledge;

    /** By register: where each parameter and each copy is an operand. */
    private final List<@Nullable List<Position>> uses;

    private record Position(Block block, int index) {
        Instruction instruction() {
            return block.instructions.get(index);
        }
    }

    public FieldFlow(Body body, Knowledge knowledge) {
        this.body = body;
        this.knowledge = knowledge;
        this.uses = new ArrayList<>(Collections.nCopies(body.registerCount, null));
        for (int parameter = 0; parameter < body.parameterCount; parameter++) {
            uses.set(parameter, new ArrayList<>());
        }
        for (ElementCopy copy : body.copies) {
            uses.set(copy.register(), new ArrayList<>());
        }
        for (Block block : body.blocks) {
            for (int i = 0; i < block.instructions.size(); i++) {
                for (int operand : block.instructions.get(i).operands) {
                    List<Position> positions = operand == Instruction.NONE ? null : uses.get(operand);
                    if (positions != null) {
                        positions.add(new Position(block, i));
                    }
                }
            }
        }
    }

    public List<CopyWrite> lostWrites() {
        List<CopyWrite> lost = new ArrayList<>(0);
        for (ElementCopy copy : body.copies) {
            if (body.incomplete || !isCopy(copy) || isShared(copy) || isWorkingCopy(copy)) {
                continue;
            }
            for (Position position : uses.get(copy.register())) {
                ParameterUse use = useAt(position, copy.register());
                if (use != null
                        && !use.unseenWrites().isEmpty()
                        && !isSeenAfter(position, copy.register(), use)
                        && !isScratchForCallee(copy, position, use)) {
                    String field = Collections.min(use.unseenWrites());
                    lost.add(new CopyWrite(
                            position.instruction().site(),
                            copy,
                            Keys.memberName(field),
                            isPassedOn(copy),
                            storedAppend(position, field)));
                }
            }
        }
        return lost;
    }

    /** A method that reads its own copy of an argument, and has a result to show for it, may change that copy freely. */
    private boolean isWorkingCopy(ElementCopy copy) {
        if (copy.kind() != ElementCopy.Kind.EXPLICIT || !body.returnsValue || copiesReceiver(copy)) {
            return false;
        }
        for (Position position : Objects.requireNonNull(uses.get(copy.register()))) {
            ParameterUse use = useAt(position, copy.register());
            if (use != null && !use.reads().isEmpty()) {
                return true;
            }
        }
        return false;
    }

    private boolean copiesReceiver(ElementCopy copy) {
        for (Position use : body.parameterCount == 0 ? List.<Position>of() : Objects.requireNonNull(uses.get(0))) {
            if (use.instruction().copiesStruct()
                    && use.instruction().site().expr.start() == copy.source().start()) {
                return true;
            }
        }
        return false;
    }

    private boolean isPassedOn(ElementCopy copy) {
        for (Position position : Objects.requireNonNull(uses.get(copy.register()))) {
            if (useAt(position, copy.register()) == null) {
                return true;
            }
        }
        return false;
    }

    private boolean isCopy(ElementCopy copy) {
        if (copy.kind() != ElementCopy.Kind.CALL) {
            return copy.surelyStruct() || knowledge.isStruct(copy.origin());
        }
        List<MethodSummary> targets = knowledge.targets(copy.origin(), false);
        return targets.size() == 1 && targets.get(0).returnsCopy();
    }

    /** A callee may change a copy that was made for it, or that it is asked to step through a second time. */
    private boolean isScratchForCallee(ElementCopy copy, Position write, ParameterUse written) {
        Instruction call = write.instruction();
        return call.op == Op.CALL
                && (copy.kind() == ElementCopy.Kind.EXPLICIT
                        || !call.has(Instruction.STATEMENT) && hasSeenWrite(copy, written));
    }

    private boolean hasSeenWrite(ElementCopy copy, ParameterUse written) {
        for (Position other : uses.get(copy.register())) {
            ParameterUse use = useAt(other, copy.register());
            if (use != null
                    && !Collections.disjoint(use.unseenWrites(), written.unseenWrites())
                    && isSeenAfter(other, copy.register(), use)) {
                return true;
            }
        }
        return false;
    }

    /** Whether something else may hold the object, and so see a write that comes after it was handed over. */
    private boolean isShared(ElementCopy copy) {
        for (Position position : uses.get(copy.register())) {
            Instruction use = position.instruction();
            boolean mayKeep = copy.kind() == ElementCopy.Kind.EXPLICIT
                    ? !use.is(Operation.READ) && use.op != Op.RETURN
                    : use.op == Op.STORE || use.op == Op.INSERT || use.is(Operation.NEW_POINTER);
            if (mayKeep && useAt(position, copy.register()) == null) {
                return true;
            }
        }
        return false;
    }

    public Map<Integer, ParameterUse> parameterUses() {
        Map<Integer, ParameterUse> known = new TreeMap<>();
        for (int parameter = 0; parameter < body.parameterCount && !body.incomplete; parameter++) {
            ParameterUse use = parameterUse(parameter);
            if (use != null && !(use.reads().isEmpty() && use.unseenWrites().isEmpty())) {
                known.put(parameter, use);
            }
        }
        return known;
    }

    private @Nullable ParameterUse parameterUse(int parameter) {
        List<Position> positions = uses.get(parameter);
        List<ParameterUse> each = new ArrayList<>(positions.size());
        ParameterUse total = new ParameterUse(new HashSet<>(), new HashSet<>());
        for (Position position : positions) {
            ParameterUse use = useAt(position, parameter);
            if (use == null) {
                return null;
            }
            each.add(use);
            total.reads().addAll(use.reads());
        }
        for (int i = 0; i < each.size(); i++) {
            Set<String> written = each.get(i).unseenWrites();
            if (!total.unseenWrites().containsAll(written)
                    && (Collections.disjoint(total.reads(), written)
                            || !isSeenAfter(positions.get(i), parameter, each.get(i)))) {
                total.unseenWrites().addAll(written);
            }
        }
        return total;
    }

    /** The fields that one instruction reads and writes, or null if the whole object goes somewhere. */
    private @Nullable ParameterUse useAt(Position position, int register) {
        Instruction instruction = position.instruction();
        return switch (instruction.op) {
            case LOAD -> {
                if (instruction.has(Instruction.STRUCTS) && isWrittenThrough(position)) {
                    yield new ParameterUse(Set.of(), Set.of(instruction.name));
                }
                yield instruction.has(Instruction.UPDATING)
                        ? UNTOUCHED
                        : new ParameterUse(Set.of(instruction.name), Set.of());
            }
            case STORE ->
                instruction.operands[1] == register ? null : new ParameterUse(Set.of(), Set.of(instruction.name));
            case COMPARE, ASSUME_EQUAL, ASSUME_UNEQUAL -> UNTOUCHED;
            case CALL -> useByCallee(instruction, register);
            default -> null;
        };
    }

    /** Whether a nested struct is loaded only to have one of its fields assigned. */
    private boolean isWrittenThrough(Position load) {
        int nested = load.instruction().target;
        List<Instruction> instructions = load.block().instructions;
        for (int i = load.index() + 1; i < instructions.size() && instructions.get(i).target != nested; i++) {
            Instruction next = instructions.get(i);
            if (next.operands.length > 0 && next.operands[0] == nested && !next.has(Instruction.UPDATING)) {
                ParameterUse use = useAt(new Position(load.block(), i), nested);
                return use != null && !use.unseenWrites().isEmpty();
            }
        }
        return false;
    }

    private @Nullable ParameterUse useByCallee(Instruction call, int register) {
        List<MethodSummary> targets = knowledge.targets(call);
        ParameterUse use = null;
        for (int position = 0; position < call.operands.length && targets.size() == 1; position++) {
            if (call.operands[position] == register) {
                if (use != null || !targets.get(0).parameterUses().containsKey(position)) {
                    return null;
                }
                use = targets.get(0).parameterUses().get(position);
            }
        }
        return use;
    }

    private boolean isSeenAfter(Position write, int register, ParameterUse written) {
        BitSet visited = new BitSet();
        Deque<Position> pending = new ArrayDeque<>();
        pending.add(new Position(write.block(), write.index() + 1));
        while (!pending.isEmpty()) {
            Position start = pending.remove();
            Block block = start.block();
            boolean replaced = false;
            for (int i = start.index(); i < block.instructions.size() && !replaced; i++) {
                if (sees(new Position(block, i), register, written)) {
                    return true;
                }
                replaced = block.instructions.get(i).target == register;
            }
            for (Block successor : replaced ? List.<Block>of() : block.successors) {
                if (!visited.get(successor.index)) {
                    visited.set(successor.index);
                    pending.add(new Position(successor, 0));
                }
            }
        }
        return false;
    }

    private boolean sees(Position position, int register, ParameterUse written) {
        for (int operand : position.instruction().operands) {
            if (operand == register) {
                ParameterUse use = useAt(position, register);
                return use == null || !Collections.disjoint(use.reads(), written.unseenWrites());
            }
        }
        return false;
    }

    private @Nullable Site storedAppend(Position position, String field) {
        Instruction store = position.instruction();
        if (store.op == Op.CALL) {
            return knowledge.targets(store).get(0).appendsTo(field) ? store.site : null;
        }
        Instruction before = position.block().instructions.get(Math.max(0, position.index() - 1));
        return store.op == Op.STORE && before.resizes() && before.target == store.operands[1] ? before.site : null;
    }
}
