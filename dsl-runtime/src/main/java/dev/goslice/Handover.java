package dev.goslice;

/**
 * Carries a plan from a call that Go would inline to the method that it calls, and back. No signature changes, so a
 * callee can be overridden, mocked or recompiled: it then finds no plan under its key, and follows its own.
 */
final class Handover {
    /** The bit of a plan that says that it comes from a caller. */
    static final long OFFERED = 1;

    // Each thread has a cell with its id, and two places for a key and a plan.
    // It is an array so that a thread that outlives this class does not keep it.
    private static final int THREAD = 0;
    private static final int FOR_METHOD = 1;
    private static final int FOR_LAMBDA = 3;

    /** Long enough that two cells do not share a cache line. */
    private static final int CELL_LENGTH = 12;

    private static final ThreadLocal<long[]> CELLS = new ThreadLocal<>();

    /** By the low bits of a thread's id, the cell last used. The JIT can move this lookup out of a loop. */
    private static final long[][] RECENT = new long[256][];

    private Handover() {}

    /** A lambda's plan has a place of its own, since it stays there while a helper calls the lambda again and again. */
    private static boolean isOfLambda(int key) {
        return (key & 2) != 0;
    }

    /** Hands a plan to a callee. */
    static void offer(int key, long plan) {
        put(key, key, plan);
    }

    /** The plan that was offered under this key, if there is one. */
    static long take(int key, long otherwise) {
        long[] cell = cell();
        int at = placeOf(key);
        if (cell[at] != key) {
            return otherwise;
        }
        cell[at] = isOfLambda(key) ? key : 0;
        return cell[at + 1];
    }

    /** Hands it back. */
    static void giveBack(int key, long plan) {
        put(key, keyOfAnswer(key), plan);
    }

    /** The plan that was handed back, if there is one. The offer is over in any case. */
    static long takeBack(int key, long otherwise) {
        long[] cell = cell();
        int at = placeOf(key);
        long plan = cell[at] == keyOfAnswer(key) ? cell[at + 1] : otherwise;
        cell[at] = 0;
        return plan;
    }

    /** Keys are odd, so no callee takes the answer of another method for an offer. */
    private static int keyOfAnswer(int key) {
        return isOfLambda(key) ? key : key + 1;
    }

    private static int placeOf(int key) {
        return isOfLambda(key) ? FOR_LAMBDA : FOR_METHOD;
    }

    private static void put(int key, int label, long plan) {
        long[] cell = cell();
        cell[placeOf(key)] = label;
        cell[placeOf(key) + 1] = plan;
    }

    private static long[] cell() {
        long thread = Thread.currentThread().getId();
        long[] cell = RECENT[(int) thread & RECENT.length - 1];
        return cell != null && cell[THREAD] == thread ? cell : findCell(thread);
    }

    private static long[] findCell(long thread) {
        long[] cell = CELLS.get();
        if (cell == null) {
            cell = new long[CELL_LENGTH];
            cell[THREAD] = thread;
            CELLS.set(cell);
        }
        RECENT[(int) thread & RECENT.length - 1] = cell;
        return cell;
    }
}
