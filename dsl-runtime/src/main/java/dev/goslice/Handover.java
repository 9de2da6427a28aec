package dev.goslice;

/**
 * Carries a plan from a call that Go would inline to the method that it calls, and back. No signature changes, so a
 * callee can be overridden, mocked or recompiled: it then finds no plan under its key, and follows its own.
 */
final class Handover {
    // Each thread has a cell with these. It is an array so that a thread that outlives this class does not keep it.
    private static final int THREAD = 0;
    private static final int KEY = 1;
    private static final int PLAN = 2;

    /** Long enough that two cells do not share a cache line. */
    private static final int CELL_LENGTH = 12;

    private static final ThreadLocal<long[]> CELLS = new ThreadLocal<>();

    /** By the low bits of a thread's id, the cell last used. The JIT can move this lookup out of a loop. */
    private static final long[][] RECENT = new long[256][];

    private Handover() {}

    /** Whether a plan comes from a caller. */
    static boolean isOffered(long plan) {
        return (plan & 1) != 0;
    }

    static void put(int key, long plan) {
        long[] cell = cell();
        cell[KEY] = key;
        cell[PLAN] = plan;
    }

    /** Takes the plan that was put under this key, if there is one. */
    static long take(int key, long otherwise) {
        long[] cell = cell();
        if (cell[KEY] != key) {
            return otherwise;
        }
        cell[KEY] = 0;
        return cell[PLAN];
    }

    /** The same, but leaves the cell empty in any case. */
    static long takeLast(int key, long otherwise) {
        long[] cell = cell();
        long plan = cell[KEY] == key ? cell[PLAN] : otherwise;
        cell[KEY] = 0;
        return plan;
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
