package dev.goslice.checker.sharing;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that an action does to an array or object, itself or through its callees. */
final class Deed {
    /** A fill that leaves the front of the array alone, or may; a shift that inserts; a renewal on some paths only; a wait for more work. */
    static final int PARTLY = 1;

    static final int LOCKED = 1 << 1;
    static final int ON_THREAD = 1 << 2;

    /** Done by a method to a buffer inside its object, of which the caller holds no slice. */
    static final int INSIDE = 1 << 3;

    /** A keep in a queue or by a thread, which may be over once the method has waited for something. */
    static final int QUEUED = 1 << 4;

    /** A keep at an index, which the next store there ends. */
    static final int INDEXED = 1 << 5;

    /** A keep by a pool of the library. */
    static final int RELEASE = 1 << 6;

    /** A keep by an implementation of an interface or by a lambda, whose caller cannot know of it. */
    static final int DISPATCHED = 1 << 7;

    /** A keep of something inside another object. */
    static final int WRAPPED = 1 << 8;

    /** An append whose result replaces its operand. */
    static final int REASSIGNS = 1 << 9;

    /** A keep under a key of a map. */
    static final int KEYED = 1 << 10;

    /** A keep in the result of an append, which lasts only as long as that result. */
    static final int EXTENDS = 1 << 11;

    /** A keep of the elements of another slice, as when they are moved up. */
    static final int CARRIED = 1 << 12;

    /** A keep in a field of a node of a tree or table. When it ends is not known, so only forks are blamed for it. */
    static final int IN_NODE = 1 << 13;

    /** Stands for deeds that a limit left out: a renewal of anything inside its subject, or a store into any field. */
    static final int WIDENED = 1 << 14;

    final Kind kind;
    final Alias subject;
    int flags;

    /** Where it is best reported. */
    Place place;

    /** For a keep: the elements of the container. */
    @Nullable
    Route holder;

    /** For a keep: the action that made the oldest object around the subject. */
    int oldest = Integer.MAX_VALUE;

    /** For a store or an update: the field of the subject. */
    String field = "";

    /** It happens only if this object is of that class or lambda. */
    @Nullable
    Route receiver;

    String receiverType = "";

    /** Whether a finding already covers it, so that callers need not know. */
    boolean reported;

    enum Kind {
        /** Writes into the spare capacity behind the subject. */
        APPEND,
        /** Overwrites elements. */
        FILL,
        /** Moves elements, to delete or insert. */
        SHIFT,
        /** Drops elements from a container. */
        CLEAR,
        /** Puts the subject into a container. */
        KEEP,
        STORE,
        /** Stores into a field what was appended to that field. */
        UPDATE,
        /** Replaces the subject in the field that held it. */
        RENEW,
        /** Asks whether the subject is an element of some slice. */
        COMPARE,
        LOCK,
        UNLOCK,
        WAIT
    }

    Deed(Kind kind, Alias subject, int flags, Place place) {
        this.kind = kind;
        this.subject = subject;
        this.flags = flags;
        this.place = place;
    }

    boolean has(int flag) {
        return (flags & flag) != 0;
    }

    Route route() {
        return subject.route();
    }

    /** A program's own pool is a lasting container that gets back what was taken out of it. */
    boolean isRelease() {
        boolean returnsTaken =
                holder != null && holder.isInput() && route() == holder && !has(KEYED | INDEXED | CARRIED);
        return kind == Kind.KEEP && !has(WRAPPED) && (has(RELEASE) || returnsTaken);
    }

    /** Whether it can end a keep or the use of a buffer, so that to forget it could cause a finding. */
    boolean mends() {
        return kind == Kind.RENEW || kind == Kind.CLEAR || kind == Kind.SHIFT;
    }

    /** Adds a vaguer deed in the place of one that a limit leaves out, if forgetting that one could cause a finding. */
    void addWidened(List<Deed> deeds, Route globals) {
        if (mends() || kind == Kind.STORE) {
            Deed widened = mends()
                    ? new Deed(Kind.RENEW, new Alias(route().root), WIDENED, place)
                    : new Deed(Kind.STORE, new Alias(globals), WIDENED, place);
            if (!widened.isAmong(deeds)) {
                deeds.add(widened);
            }
        }
    }

    boolean isAmong(List<Deed> deeds) {
        for (Deed deed : deeds) {
            if (deed.isLike(this)) {
                return true;
            }
        }
        return false;
    }

    private boolean isLike(Deed other) {
        return kind == other.kind
                && subject.isLike(other.subject)
                && flags == other.flags
                && holder == other.holder
                && field.equals(other.field)
                && receiverType.equals(other.receiverType);
    }
}
