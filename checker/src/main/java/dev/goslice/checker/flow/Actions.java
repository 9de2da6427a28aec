package dev.goslice.checker.flow;

import dev.goslice.checker.ir.Body;
import dev.goslice.checker.ir.Conduct;
import dev.goslice.checker.ir.Instruction;
import dev.goslice.checker.ir.Keys;
import dev.goslice.checker.ir.Op;
import dev.goslice.checker.summary.Action;
import dev.goslice.checker.summary.Action.Kind;
import dev.goslice.checker.summary.Sketch;
import dev.goslice.effects.Effect;
import dev.goslice.effects.Operation;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns instructions into the actions of a sketch. */
final class Actions {
    /** What a slot holds for the number 0, which tells {@code s[:0]} and {@code s[0:n]} from other views. */
    static final Draft ZERO = new Draft(Kind.NOTHING);

    /** The same for any other constant. */
    static final Draft CONSTANT = new Draft(Kind.NOTHING);

    private final Body body;

    /** The variables with which loops count through a slice. A call that is given one is marked {@code INDEXED}. */
    private final BitSet loopIndices = new BitSet();

    private Instruction instruction = new Instruction(Op.NULL, Instruction.NONE);
    private @Nullable Draft[] slots = {};
    private List<Draft> block = List.of();

    Actions(Body body) {
        this.body = body;
    }

    /** Adds to the block what the instruction does, and notes its result in the slots. */
    void add(Instruction next, @Nullable Draft[] values, List<Draft> to) {
        instruction = next;
        slots = values;
        block = to;
        Draft result = instruction.conduct == null ? plain() : conduct(instruction.conduct);
        if (instruction.target != Instruction.NONE) {
            slots[body.slots[instruction.target]] =
                    instruction.has(Instruction.FLAT_VALUE) && !isNumber(result) ? null : result;
        }
    }

    private @Nullable Draft plain() {
        return switch (instruction.op) {
            case CONSTANT -> instruction.number == 0 ? ZERO : CONSTANT;
            case GLOBALS -> emit(Kind.GLOBALS);
            case MOVE -> move();
            case ASSUME_AT_MOST, ASSUME_EQUAL -> forgetIfEmpty();
            case COMPARE -> compare(operand(0), operand(1));
            case NEW -> emit(Kind.NEW).named(instruction.name.isEmpty() ? instruction.type : instruction.name);
            case LOAD -> load(operand(0), instruction.name, instruction.has(Instruction.FIXED) ? Action.INLINE : 0);
            case STORE ->
                store(operand(0), instruction.name, 1, instruction.has(Instruction.FLAT_VALUE) ? Action.FLAT : 0);
            case INSERT -> store(operand(0), Keys.ELEMENTS, 1, Action.QUEUED);
            case PEEK -> load(operand(0), Keys.ELEMENTS, 0);
            case TAKE -> take();
            case RUNTIME -> runtime(Objects.requireNonNull(instruction.effect));
            case CALL, INVOKE -> call();
            case OPAQUE ->
                DroppedCopies.isPointedInto(instruction, body) ? emit(Kind.NEW).with(Action.RANGED) : opaque(0);
            case RETURN -> emit(Kind.RETURN, operand(0));
            default -> null;
        };
    }

    private @Nullable Draft conduct(Conduct conduct) {
        Draft subject = operand(0);
        switch (conduct) {
            case STARTS -> start();
            case DEFERS -> opaque(Action.DEFERRED);
            case RUNS_ALONE -> opaque(Action.LOCKED);
            case RELEASES -> store(subject, Keys.ELEMENTS, 1, Action.RELEASE);
            case LOCKS -> emit(Kind.LOCK);
            case UNLOCKS -> emit(Kind.UNLOCK);
            case EXTENDS -> {
                Draft result = plain();
                precede(conduct, subject);
                return result;
            }
            case WRAPS -> {
                Draft wrapper = emit(Kind.NEW);
                if (subject != null) {
                    store(wrapper, Keys.BUFFER, 0, 0);
                }
                return wrapper;
            }
            default -> {
                precede(conduct, subject);
                return plain();
            }
        }
        return null;
    }

    /** What a method does besides what its instruction says. */
    private void precede(Conduct conduct, @Nullable Draft subject) {
        if (conduct == Conduct.WAITS || conduct == Conduct.RECEIVES) {
            emit(Kind.WAIT)
                    .with(conduct == Conduct.WAITS || instruction.has(Instruction.STATEMENT) ? 0 : Action.PASSING);
        } else if (conduct == Conduct.COMPARES) {
            boolean searches = instruction.op == Op.RUNTIME && !instruction.has(Instruction.COLLECTION);
            compare(searches ? elements(subject) : subject, operand(1));
        } else if (instruction.has(Instruction.OWNS_BUFFER)
                || conduct != Conduct.REFILLS
                || instruction.op == Op.OPAQUE) {
            Draft buffer = load(subject, Keys.BUFFER, 0);
            if (conduct == Conduct.REFILLS) {
                emit(Kind.WRITE, buffer).with(Action.INSIDE);
            } else {
                Draft changed = conduct == Conduct.EMPTIES
                        ? emit(Kind.VIEW, buffer).with(Action.EMPTY)
                        : emit(Kind.APPEND, buffer).with(Action.REASSIGNS | Action.INSIDE);
                emit(Kind.STORE, subject, changed).named(Keys.BUFFER).with(Action.INSIDE);
            }
        }
    }

    /** Where a slice is known to be nil or empty, it shares no element with anything. */
    private @Nullable Draft forgetIfEmpty() {
        boolean atMost = instruction.op == Op.ASSUME_AT_MOST;
        boolean nil = atMost && instruction.number == 1 && held(0) == ZERO;
        Draft test = nil ? held(1) : held(1) == ZERO ? held(0) : null;
        if (test == null || !isNumber(test) || test.operands.isEmpty() || nil != ((test.flags & Action.EMPTY) != 0)) {
            return null;
        }
        Draft empty = test.operands.get(0);
        boolean handedIn = empty != null && (empty.fromCall || empty.kind == Kind.PARAMETER);
        for (int slot = 0; handedIn && slot < slots.length; slot++) {
            slots[slot] = slots[slot] == empty ? null : slots[slot];
        }
        return null;
    }

    /** A slice that goes from one variable to another gets an action of its own, for a finding to point at. */
    private @Nullable Draft move() {
        Draft value = held(0);
        boolean named = instruction.has(Instruction.SLICE) && !body.isTemporary(instruction.target);
        return named
                        && value != null
                        && !isNumber(value)
                        && value.fromCall
                        && !body.isTemporary(instruction.operands[0])
                ? emit(Kind.VIEW, value)
                : value;
    }

    private @Nullable Draft runtime(Effect effect) {
        Draft subject = operand(0);
        return switch (effect.operation()) {
            case NIL -> emit(Kind.ARRAY).with(Action.EMPTY | Action.FULL);
            case MAKE -> make();
            case LITERAL -> putAll(emit(Kind.ARRAY).with(Action.FULL), 0);
            case CONVERT, FRESH -> {
                readAll(effect);
                yield emit(Kind.ARRAY);
            }
            case CLONE -> {
                Draft clone = emit(Kind.ARRAY);
                for (int i = 0; i < instruction.operands.length; i++) {
                    carry(clone, operand(i));
                }
                yield clone;
            }
            case APPEND -> putAll(resize(Kind.APPEND), 1);
            case APPEND_ALL -> appendAll();
            case APPEND_SOME -> resize(Kind.APPEND);
            case INSERT -> instruction.has(Instruction.SPREADS) ? resize(Kind.SHIFT) : putAll(resize(Kind.SHIFT), 2);
            case DELETE, REWRITE -> resize(Kind.SHIFT).with(Action.CUT);
            case GROW -> emit(Kind.VIEW, subject).with(Action.RESERVED);
            case CLIP, SLICE, FROM, TO, VIEW -> view(effect.operation());
            case VIEWS -> parts();
            case COPY -> copy();
            case GET, MAP_GET -> get();
            case MAP_LOOKUP -> boxed(get());
            case SET, MAP_SET -> set(effect.operation() == Operation.SET);
            case REF -> subject == null ? null : emit(Kind.POINTER, subject);
            case MAP_DELETE -> take();
            case EACH -> each();
            case ELEMENTS, REFS -> subject;
            case MAKE_MAP -> emit(Kind.NEW);
            case NIL_MAP -> emit(Kind.NEW).with(Action.EMPTY);
            case NEW_POINTER -> boxed(operand(instruction.operands.length - 1));
            case LOAD -> load(subject, Keys.POINTEE, 0);
            case STORE -> store(subject, Keys.POINTEE, 1, instruction.has(Instruction.FLAT) ? Action.FLAT : 0);
            case READ -> read(effect);
            case LEN, IS_NIL -> new Draft(Kind.NOTHING, subject).with(instruction.is(Operation.LEN) ? 0 : Action.EMPTY);
            default -> null;
        };
    }

    private Draft make() {
        int[] operands = instruction.operands;
        boolean full = operands.length < 3 || operands[1] == operands[2] || held(2) == ZERO;
        return emit(Kind.ARRAY).with((full ? Action.FULL : Action.RESERVED) | (held(1) == ZERO ? Action.EMPTY : 0));
    }

    private Draft resize(Kind kind) {
        boolean reassigns = instruction.has(Instruction.REASSIGNS_LOCAL | Instruction.REASSIGNS_SHARED);
        return emit(kind, operand(0)).with(reassigns ? Action.REASSIGNS : 0);
    }

    /** {@code append(s[:i], s[j:]...)} is a delete. */
    private Draft appendAll() {
        Draft front = operand(0);
        Draft back = operand(1);
        boolean deletes = isView(front, Action.CUT) && isView(back, Action.SHIFTED) && isSameSlice(front, back);
        Draft result = deletes ? resize(Kind.SHIFT).with(Action.CUT) : resize(Kind.APPEND);
        carry(result, back);
        return result;
    }

    private static boolean isView(@Nullable Draft value, int flag) {
        return value != null
                && value.kind == Kind.VIEW
                && (value.flags & flag) != 0
                && (value.flags & Action.FULL) == 0;
    }

    /** Whether two views are of one variable or field. */
    private static boolean isSameSlice(@Nullable Draft first, @Nullable Draft second) {
        if (first == second || first == null || second == null) {
            return first == second;
        }
        boolean alike = first.kind == second.kind && first.name.equals(second.name);
        return alike
                && (first.kind == Kind.GLOBALS
                        || (first.kind == Kind.VIEW || first.kind == Kind.LOAD)
                                && isSameSlice(first.operands.get(0), second.operands.get(0)));
    }

    private @Nullable Draft view(Operation operation) {
        if (instruction.has(Instruction.OWNS_BUFFER)) {
            return lend();
        }
        int flags = switch (operation) {
            case CLIP -> Action.FULL;
            case FROM -> start(1);
            case TO -> end(1);
            case SLICE -> start(1) | end(2) | (instruction.operands.length > 3 ? Action.FULL : 0);
            default -> Action.SHIFTED;
        };
        return operand(0) == null ? null : emit(Kind.VIEW, operand(0)).with(flags);
    }

    private int start(int position) {
        return held(position) == ZERO ? 0 : Action.SHIFTED;
    }

    private int end(int position) {
        return held(position) == ZERO ? Action.EMPTY : Action.CUT;
    }

    private Draft lend() {
        Draft view = emit(Kind.VIEW, load(operand(0), Keys.BUFFER, 0)).with(Action.INSIDE);
        view.fromCall = true;
        return view;
    }

    /** The library's record of parts has fields of many names, for which the one name {@code ELEMENTS} stands. */
    private Draft parts() {
        Draft part = instruction.has(Instruction.OWNS_BUFFER)
                ? lend()
                : emit(Kind.VIEW, operand(0)).with(Action.SHIFTED | Action.FULL);
        Draft parts = emit(Kind.ARRAY);
        parts.fromCall = part.fromCall;
        emit(Kind.STORE, parts, part).named(Keys.ELEMENTS).with(Action.PASSING);
        return parts;
    }

    private @Nullable Draft copy() {
        Draft destination = operand(0);
        if (isView(destination, Action.SHIFTED)
                && isView(operand(1), Action.SHIFTED)
                && isSameSlice(destination, operand(1))) {
            emit(Kind.SHIFT, destination).with(Action.CUT | Action.REASSIGNS);
        } else if (destination != null) {
            carry(destination, operand(1));
            emit(Kind.WRITE, destination);
        }
        return null;
    }

    private @Nullable Draft get() {
        look(operand(0));
        boolean ranged = instruction.has(Instruction.RANGED) && !instruction.has(Instruction.COLLECTION);
        if (ranged && !body.isTemporary(instruction.operands[1])) {
            loopIndices.set(instruction.operands[1]);
        }
        if (instruction.has(Instruction.FLAT | Instruction.ARRAY_ELEMENTS)) {
            Draft element = ranged ? load(operand(0), Keys.ELEMENTS, Action.RANGED | Action.FLAT) : null;
            return instruction.has(Instruction.FLAT) || element == null
                    ? null
                    : emit(Kind.ARRAY).with(Action.FULL);
        }
        return load(operand(0), Keys.ELEMENTS, ranged ? Action.RANGED : 0);
    }

    private @Nullable Draft set(boolean ofSlice) {
        if (ofSlice && operand(0) != null) {
            emit(Kind.WRITE, operand(0)).with(Action.SHIFTED);
        }
        boolean constant = held(1) == ZERO || held(1) == CONSTANT;
        return holdsObjects() && operand(2) != null
                ? store(
                        operand(0),
                        Keys.ELEMENTS,
                        2,
                        (ofSlice ? Action.INDEXED : Action.KEYED) | (constant ? Action.PASSING : 0))
                : null;
    }

    private @Nullable Draft take() {
        if (operand(0) != null && !instruction.has(Instruction.FLAT)) {
            emit(Kind.CLEAR, operand(0));
        }
        return elements(operand(0));
    }

    /** A loop of its own, round a call of the function. */
    private @Nullable Draft each() {
        look(operand(0));
        Draft function = operand(1);
        if (function != null) {
            emit(Kind.CALL, function, elements(operand(0))).with(Action.FUNCTION | Action.RANGED);
        }
        return null;
    }

    private @Nullable Draft read(Effect effect) {
        readAll(effect);
        runFunctions(0);
        Draft subject = operand(0);
        if (subject != null
                && instruction.has(Instruction.COLLECTION)
                && effect.keeps().contains(0)) {
            return emit(Kind.COPY, subject);
        }
        boolean assigns = instruction.has(Instruction.COLLECTION)
                && effect.writes().contains(0)
                && effect.keeps().contains(1);
        if (subject != null && assigns && operand(1) != null) {
            emit(Kind.STORE, subject, operand(1)).named(Keys.ORIGINAL);
        }
        return instruction.has(Instruction.FLAT_VALUE) ? null : emit(Kind.UNKNOWN);
    }

    private void readAll(Effect effect) {
        for (int i = 0; i < instruction.operands.length; i++) {
            Draft value = operand(i);
            if (value == null || !effect.writes().contains(i)) {
                look(value);
            } else if (i > 0) {
                at(emit(Kind.WRITE, value), i);
            } else if (!instruction.has(Instruction.COLLECTION)) {
                emit(Kind.WRITE, value).with(Action.SHIFTED);
            } else if (!instruction.has(Instruction.OWNS_BUFFER)) {
                emit(Kind.CLEAR, value);
            }
        }
    }

    private Draft call() {
        @Nullable Draft[] arguments = new Draft[instruction.operands.length];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = operand(i);
        }
        int flags = (instruction.has(Instruction.EXACT) ? 0 : Action.VIRTUAL)
                | (instruction.op == Op.INVOKE ? Action.FUNCTION : 0)
                | (instruction.has(Instruction.FLAT_VALUE) ? Action.FLAT : 0)
                | (instruction.has(Instruction.REASSIGNS_LOCAL | Instruction.REASSIGNS_SHARED) ? Action.REASSIGNS : 0);
        for (int register : instruction.operands) {
            flags |= register != Instruction.NONE && loopIndices.get(register) ? Action.INDEXED : 0;
        }
        return emit(Kind.CALL, arguments).named(instruction.name).with(flags);
    }

    private Draft opaque(int flags) {
        for (int i = 0; i < instruction.operands.length; i++) {
            look(operand(i));
        }
        runFunctions(flags);
        return emit(Kind.UNKNOWN);
    }

    /** Unknown code is taken to call the lambdas that are written in its arguments. */
    private void runFunctions(int flags) {
        for (int i = 0; i < instruction.operands.length; i++) {
            Draft value = operand(i);
            if (value != null && value.kind == Kind.NEW && value.name.indexOf('#') >= 0) {
                emit(Kind.CALL, value).named(value.name).with(flags | Action.FLAT);
            }
        }
    }

    private void start() {
        for (int i = 0; i < instruction.operands.length; i++) {
            Draft function = operand(i);
            if (function != null && function.kind != Kind.UNKNOWN) {
                emit(Kind.CALL, function)
                        .named(Keys.RUN)
                        .with(Action.STARTED | Action.FUNCTION | Action.VIRTUAL | Action.FLAT);
            }
        }
    }

    private @Nullable Draft compare(@Nullable Draft first, @Nullable Draft second) {
        if (first != null && second != null) {
            emit(Kind.COMPARE, first, second);
        }
        return null;
    }

    private Draft putAll(Draft slice, int first) {
        for (int i = first; i < instruction.operands.length && holdsObjects(); i++) {
            if (operand(i) != null) {
                store(slice, Keys.ELEMENTS, i, 0);
            }
        }
        return slice;
    }

    private void carry(Draft destination, @Nullable Draft source) {
        look(source);
        if (source != null && holdsObjects()) {
            at(
                    emit(Kind.STORE, destination, elements(source))
                            .named(Keys.ELEMENTS)
                            .with(Action.CARRIED),
                    1);
        }
    }

    private Draft boxed(@Nullable Draft value) {
        Draft box = emit(Kind.NEW);
        if (value != null) {
            box.fromCall = value.fromCall;
            emit(Kind.STORE, box, value).named(Keys.POINTEE);
        }
        return box;
    }

    private @Nullable Draft elements(@Nullable Draft container) {
        return holdsObjects() ? load(container, Keys.ELEMENTS, 0) : null;
    }

    private boolean holdsObjects() {
        return !instruction.has(Instruction.FLAT | Instruction.ARRAY_ELEMENTS);
    }

    private @Nullable Draft load(@Nullable Draft holder, String field, int flags) {
        if (holder == null) {
            return null;
        }
        boolean part = instruction.op == Op.LOAD && instruction.has(Instruction.SLICE) && holder.kind == Kind.ARRAY;
        return emit(Kind.LOAD, holder).named(part ? Keys.ELEMENTS : field).with(flags);
    }

    private @Nullable Draft store(@Nullable Draft holder, String field, int position, int flags) {
        Draft value = (flags & Action.FLAT) != 0 ? null : operand(position);
        // A number that goes into an object made on the spot tells nothing.
        if (holder != null && (holder.kind != Kind.NEW || holder.flags != 0 || (flags & Action.FLAT) == 0)) {
            boolean byValue = value != null && field.equals(Keys.ELEMENTS) && instruction.has(Instruction.STRUCTS);
            at(
                    emit(Kind.STORE, holder, byValue ? emit(Kind.COPY, value) : value)
                            .named(field)
                            .with(flags),
                    position);
        }
        return null;
    }

    /** Only the reads of what somebody else may have refilled can matter. */
    private void look(@Nullable Draft value) {
        if (value != null && (value.fromCall || value.kind == Kind.LOAD)) {
            Draft last = block.isEmpty() ? null : block.get(block.size() - 1);
            if (last == null || last.kind != Kind.READ || last.operands.get(0) != value) {
                emit(Kind.READ, value);
            }
        }
    }

    private Draft emit(Kind kind, @Nullable Draft... operands) {
        Draft draft = new Draft(kind, operands).with(instruction.has(Instruction.LOCKED) ? Action.LOCKED : 0);
        block.add(draft);
        return at(draft, 0);
    }

    private Draft at(Draft draft, int operand) {
        draft.source = instruction.site == null ? null : new Sketch.Source(instruction.site, operand);
        return draft;
    }

    private @Nullable Draft held(int position) {
        int register = position >= 0 && position < instruction.operands.length
                ? instruction.operands[position]
                : Instruction.NONE;
        return register == Instruction.NONE ? null : slots[body.slots[register]];
    }

    private @Nullable Draft operand(int position) {
        Draft value = held(position);
        return isNumber(value) ? null : value;
    }

    static boolean isNumber(@Nullable Draft value) {
        return value != null && value.kind == Kind.NOTHING;
    }
}
