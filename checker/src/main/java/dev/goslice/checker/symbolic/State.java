package dev.goslice.checker.symbolic;

import dev.goslice.checker.ir.Body;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Everything that one path knows. All but the slots is immutable, and shared with the paths it forked from. */
public final class State {
    private static final Cell[] NO_CELLS = {};
    private static final @Nullable State[] NO_ROUNDS = {};

    /** Null stands for a value about which nothing is known. */
    final @Nullable Value[] slots;

    private final int[] slotOfRegister;

    ByObject<Cell[]> cells;

    /** By array: the splices that wrote into it. */
    ByObject<Chain<Splice>> overwrites;

    /** By the array of a root generation: the element writes made since it first moved. */
    ByObject<Chain<ElementWrite>> elementWrites;

    /** By container: when something was last removed, after which it may not hold what it came with. */
    ByObject<Integer> lastRemoval;

    /** When this path last had to forget all that objects hold, or 0. */
    int forgotAt;

    /** The keys that this path takes for others. */
    @Nullable
    Chain<Heap.SameKey> sameKeys;

    public Facts facts = Facts.NONE;

    @Nullable
    Chain<Event> events;

    int eventCount;

    /** What the last call gave, or the method returns. */
    @Nullable
    Value result;

    /** Two paths with the same version differ only in numbers and in objects that hold no known slice. */
    int version;

    /** A bit for each block in which this path did something to a slice, and how often it did. */
    long activeBlocks;

    int activity;

    /** Whether it has been round a loop, after which its lengths are only those of one possible run. */
    boolean looped;

    /** Whether it has called a function of the caller's, which may have assigned the caller's fields. */
    boolean hasInvoked;

    /** By depth: this path as it was when the current round of each open loop began. */
    @Nullable
    State[] roundStarts = NO_ROUNDS;

    /** What the observers have noted about this path. */
    private @Nullable Chain<Object> notes;

    /** The generation that the latest append led to. */
    @Nullable
    Generation lastMove;

    State(Body body) {
        slotOfRegister = body.slots;
        slots = new Value[body.slotCount];
        cells = new ByObject<>();
        lastRemoval = new ByObject<>();
        overwrites = new ByObject<>();
        elementWrites = new ByObject<>();
    }

    State(State other) {
        slotOfRegister = other.slotOfRegister;
        slots = other.slots.clone();
        cells = other.cells;
        lastRemoval = other.lastRemoval;
        forgotAt = other.forgotAt;
        sameKeys = other.sameKeys;
        overwrites = other.overwrites;
        elementWrites = other.elementWrites;
        facts = other.facts;
        events = other.events;
        eventCount = other.eventCount;
        version = other.version;
        activeBlocks = other.activeBlocks;
        activity = other.activity;
        looped = other.looped;
        hasInvoked = other.hasInvoked;
        roundStarts = other.roundStarts;
        notes = other.notes;
        lastMove = other.lastMove;
    }

    @Nullable
    Value get(int register) {
        return slots[slotOfRegister[register]];
    }

    void set(int register, @Nullable Value value) {
        slots[slotOfRegister[register]] = value;
    }

    void startRound(int loopDepth) {
        State start = new State(this);
        roundStarts = Arrays.copyOf(roundStarts, loopDepth);
        roundStarts[loopDepth - 1] = start;
    }

    /** Oldest first. */
    public Cell[] cellsOf(Obj owner) {
        Cell[] stored = cells.get(owner);
        return stored == null ? NO_CELLS : stored;
    }

    /** Widens this path to stand for another of the same version too. */
    void absorb(State other, Machine machine) {
        for (int i = 0; i < slots.length; i++) {
            Value mine = slots[i];
            if (mine != other.slots[i]
                    && mine != null
                    && !mine.equals(other.slots[i])
                    && !areNodes(mine, other.slots[i])) {
                slots[i] = mine instanceof Linear a && other.slots[i] instanceof Linear b
                        ? machine.atLeastTheLower(a, b)
                        : null;
            }
        }
        facts = facts.sharedWith(other.facts);
        looped |= other.looped;
        hasInvoked |= other.hasInvoked;
        notes = notes == null ? other.notes : notes;
        if (other.eventCount > eventCount) {
            events = other.events;
            eventCount = other.eventCount;
        }
    }

    /** Of two of the caller's objects, such as nodes of a list, either stands for both better than an unknown one. */
    private static boolean areNodes(Value first, @Nullable Value second) {
        return first instanceof Obj one
                && one.input
                && one.members != null
                && one.slice == null
                && second instanceof Obj another
                && another.input;
    }

    /** What this path stored under a key. */
    public @Nullable Value stored(Obj owner, Object key) {
        Cell[] stored = cellsOf(owner);
        int index = Cell.indexOf(stored, key);
        return index < 0 ? null : stored[index].value();
    }

    /** The splices that wrote into an array. */
    public @Nullable Chain<Splice> splicesOf(Obj array) {
        return overwrites.get(array);
    }

    boolean wasSplicedAfter(Obj array, int time) {
        Chain<Splice> splices = splicesOf(array);
        return splices != null && splices.head().time() > time;
    }

    /** The writes to the elements of an array and of those that it moved to, since it first moved. */
    public @Nullable Chain<ElementWrite> writesSinceMove(Generation generation) {
        return elementWrites.get(generation.root.array);
    }

    public boolean hasRemovedFrom(Obj container) {
        return unknownSince(container) > 0;
    }

    /** The time from which an object need not hold what it came with, or 0. */
    int unknownSince(Obj owner) {
        Integer removal = lastRemoval.get(owner);
        return removal == null ? forgotAt : Math.max(removal, forgotAt);
    }

    /** Leaves an observer's note on this path, and so on all that continue it. */
    public void note(Object note) {
        notes = new Chain<>(note, notes);
    }

    public boolean hasNote(Object note) {
        Chain<Object> found = notes;
        for (int hops = 0; found != null && found.head() != note; hops++) {
            found = hops < Horizon.ANCESTRY ? found.older() : null;
        }
        return found != null;
    }
}
