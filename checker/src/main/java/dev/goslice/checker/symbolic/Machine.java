package dev.goslice.checker.symbolic;

import dev.goslice.checker.ir.Body;
import dev.goslice.checker.ir.Expr;
import dev.goslice.checker.ir.Instruction;
import dev.goslice.checker.ir.Op;
import dev.goslice.checker.ir.Site;
import dev.goslice.checker.summary.Knowledge;
import dev.goslice.checker.summary.Step;
import dev.goslice.checker.symbolic.Obj.Origin;
import dev.goslice.checker.symbolic.Symbol.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the paths of one method share: the supply of values, the clock, and the place being executed. */
public final class Machine {
    public final Body body;
    public final Knowledge knowledge;
    final Budget budget;
    final SliceActivity activity;

    final Heap heap = new Heap(this);
    final Slicing slicing = new Slicing(this);
    final Access access = new Access(this);
    final Replay replay = new Replay(this);

    final Containers containers = new Containers(this);
    final List<Obj> parameters = new ArrayList<>();
    final Obj globals;
    final Obj nullValue;

    /** The calls whose result nobody sees. Their splices count as {@link Step#REPORTED}. */
    public final Set<Site> discarded;

    /** When each open loop was entered, outermost first. */
    public final List<Integer> loopEntryTimes = new ArrayList<>();

    /** The objects that some path keeps something about, in the order of their serial numbers. */
    final List<Obj> tracked = new ArrayList<>();

    Observer[] observers = {};

    public Instruction instruction = new Instruction(Op.NULL, Instruction.NONE);

    /** The callee's step that is being replayed for the instruction, if any. */
    public @Nullable Step step;

    int block;
    public int loopDepth;
    int effort;

    /** The last id given out before a path was last left out, here or in a callee; -1 if none has been. */
    private int lostPathsAt = -1;

    private int nextId;

    private int firstIdOfInstruction;
    private int clock;

    public Machine(Body body, Knowledge knowledge, Set<Site> discarded, Budget budget) {
        this.activity = new SliceActivity(body, knowledge);
        this.budget = budget;
        this.body = body;
        this.knowledge = knowledge;
        this.discarded = discarded;
        this.globals = object(Origin.GLOBALS);
        this.nullValue = object(Origin.NULL);
    }

    void begin(Instruction next) {
        instruction = next;
        firstIdOfInstruction = nextId;
    }

    /** Whether the current instruction, or the method that it calls, made the object. */
    boolean isBrandNew(Obj object) {
        return object.origin == Origin.LOCAL && object.id >= firstIdOfInstruction;
    }

    /** The object's key in a {@link ByObject}. */
    int serial(Obj object) {
        if (object.serial == 0) {
            tracked.add(object);
            object.serial = tracked.size();
        }
        return object.serial;
    }

    void lostPathsIf(boolean lost) {
        lostPathsAt = lost ? nextId : lostPathsAt;
    }

    boolean lostPaths() {
        return lostPathsAt >= 0;
    }

    /** Whether what holds of an object on the paths that were run holds on all: none was left out since it was made. */
    public boolean sawAllPathsOf(Obj object) {
        return !lostPaths() || object.id >= lostPathsAt && object.alwaysEmpty;
    }

    /** The anchor of the place where the thing being done is written; nothing for a step of the first format. */
    public String anchor() {
        return step == null ? instruction.site().anchor() : step.name();
    }

    /**
     * Whether the callee that is being replayed made the splice, and knew that the slice shares its array: it reached both
     * from one header that is not an argument. It has then judged the two itself, with numbers that its trace has lost.
     */
    public boolean isKnownToCallee(Splice splice, Slice slice) {
        if (step == null || splice.replay() != replay.number) {
            return false;
        }
        Slice source = sourceInReplay(slice);
        return source == sourceInReplay(splice.operand()) && !replay.isArgument(source);
    }

    private Slice sourceInReplay(Slice slice) {
        Slice source = slice;
        for (int hops = 0; source.parent != null && source.replay == replay.number && hops < Horizon.ANCESTRY; hops++) {
            source = source.parent;
        }
        return source;
    }

    /** Asks for a thorough run, since a short survey might pass a bug by. */
    public void lookCloser() {
        budget.suspectIf(true);
    }

    /** Whether the step being replayed is in only one of the ways that its call may take. */
    public boolean isInOneOfSeveralTraces() {
        return replay.amongOthers;
    }

    int tick() {
        return ++clock;
    }

    Obj object(Origin origin) {
        return new Obj(nextId++, origin, null, null);
    }

    Obj member(Obj parent, Object key, Origin origin) {
        return new Obj(nextId++, origin, parent, key);
    }

    Obj unknown() {
        return object(Origin.UNKNOWN);
    }

    Linear someLength() {
        return symbol(Role.LENGTH, null);
    }

    /** Room that may or may not be there. */
    Linear someSpare() {
        return symbol(Role.SPARE, null);
    }

    /** A number that may be either of two. Only a lower bound is kept, if one is plain to see. */
    @Nullable
    Linear atLeastTheLower(Linear first, Linear second) {
        Linear lower = Facts.NONE.atMost(first, second) ? first : Facts.NONE.atMost(second, first) ? second : null;
        return lower == null ? null : lower.plus(someSpare());
    }

    Linear symbol(Role role, @Nullable Obj source) {
        return Linear.of(new Symbol(nextId++, role, source));
    }

    Value operand(State state, int position) {
        int register = position < instruction.operands.length ? instruction.operands[position] : Instruction.NONE;
        if (register == Instruction.NONE) {
            return unknown();
        }
        Value value = state.get(register);
        if (value == null) {
            value = unknown();
            state.set(register, value);
        }
        return value;
    }

    /** Objects are numbers too, so that one kind of fact serves all comparisons: null is 0, and no other known one is. */
    Linear number(Value value) {
        if (value instanceof Linear number) {
            return number;
        }
        if (!((value instanceof Slice slice ? slice.canonical() : value) instanceof Obj object)) {
            return Linear.ONE;
        }
        if (object.number == null) {
            object.number = switch (object.origin) {
                case NULL -> Linear.ZERO;
                case LOCAL, NIL_MAP -> Linear.of(object.id);
                default -> symbol(Role.VALUE, object);
            };
        }
        return object.number;
    }

    Slice slice(Value value) {
        if (value instanceof Slice slice) {
            return slice;
        }
        Obj object = value instanceof Obj found && found != nullValue ? found : unknown();
        if (object.slice == null) {
            Linear length = object.origin == Origin.TEXT && isAscii(object.name)
                    ? Linear.of(object.name.length())
                    : symbol(Role.LENGTH, object);
            Linear limit = object.origin == Origin.ZERO ? length : length.plus(symbol(Role.SPARE, object));
            object.slice = new Slice(new Generation(object), Linear.ZERO, length, limit, 0);
        }
        return object.slice;
    }

    private static boolean isAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > Byte.MAX_VALUE) {
                return false;
            }
        }
        return true;
    }

    /** The object whose fields or elements a value gives access to. */
    Obj object(Value value) {
        if (value instanceof Obj object) {
            return object == nullValue ? unknown() : object;
        }
        if (value instanceof Reference reference) {
            return reference.target;
        }
        return value instanceof Slice slice ? slice.array() : unknown();
    }

    Event record(State state, Step.Kind kind, @Nullable Value result, Value... operands) {
        Event event = new Event(kind, result, operands);
        event.site = instruction.site;
        event.origin = origin();
        state.events = new Chain<>(event, state.events);
        state.eventCount++;
        return event;
    }

    /** Keeps this path from being merged with those that did not get here. */
    void distinguish(State state) {
        state.version = tick();
    }

    /** Notes that the path did something that a bug could be made of. */
    void credit(State state) {
        distinguish(state);
        state.activeBlocks |= 1L << activity.rank(block);
        state.activity++;
    }

    /** Where the thing being done is written, if that is in this file. */
    @Nullable
    Site origin() {
        if (step == null) {
            return instruction.site;
        }
        return step.origin() != null && step.origin().file() == body.file ? step.origin() : null;
    }

    /** The expression that the instruction, or the step being replayed, stores or appends to. */
    @Nullable
    Expr capture(int position) {
        if (step == null) {
            return instruction.site == null ? null : instruction.site.operand(position);
        }
        return origin() == null ? null : step.capture();
    }

    /** The operand of the current instruction that holds the value, or else another slice of its array. */
    public @Nullable Expr subject(State state, Value value) {
        Site site = instruction.site;
        Expr relative = null;
        for (int i = 0; site != null && i < instruction.operands.length; i++) {
            Value held = instruction.operands[i] == Instruction.NONE ? null : state.get(instruction.operands[i]);
            Slice header = headerOf(held);
            if (held == value || header == value) {
                return site.operand(i);
            }
            if (relative == null && header != null && value instanceof Slice slice && slice.derivesFrom(header)) {
                relative = site.operand(i);
            }
        }
        return relative;
    }

    /** The slice that a value is or points into. */
    static @Nullable Slice headerOf(@Nullable Value value) {
        return value instanceof Reference reference ? reference.slice : asKnownSlice(value);
    }

    /** The value as a slice, if it has been used as one. */
    public static @Nullable Slice asKnownSlice(@Nullable Value value) {
        if (value instanceof Obj object) {
            return object.slice;
        }
        return value instanceof Slice slice ? slice : null;
    }
}
