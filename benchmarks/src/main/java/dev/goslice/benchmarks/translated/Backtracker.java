package dev.goslice.benchmarks.translated;

import java.util.Arrays;

/** Matches a compiled pattern against ASCII text on plain arrays, trying each instruction once at each position. */
final class Backtracker {
    static final int ANY = 0;
    static final int BYTE = 1;

    /** Goes on with the next instruction, and failing that with the one that the operand names. */
    static final int FORK = 2;

    static final int MATCH = 3;

    /** Pairs of an operation and its operand. */
    private final int[] program;

    private boolean[] tried = {};

    /** Pairs of an instruction and a position that are still to be tried. */
    private int[] pending = {};

    Backtracker(int... program) {
        this.program = program;
    }

    boolean isFoundIn(byte[] text) {
        int states = program.length * (text.length + 1);
        if (tried.length < states) {
            tried = new boolean[states];
            pending = new int[states + 2];
        }
        Arrays.fill(tried, 0, states, false);
        for (int start = 0; start <= text.length; start++) {
            if (matchesAt(text, start)) {
                return true;
            }
        }
        return false;
    }

    private boolean matchesAt(byte[] text, int start) {
        pending[0] = 0;
        pending[1] = start;
        for (int top = 2; top > 0; ) {
            int position = pending[--top];
            for (int at = pending[--top]; !tried[position * program.length + at]; at += 2) {
                tried[position * program.length + at] = true;
                int operation = program[at];
                if (operation == MATCH) {
                    return true;
                } else if (operation == FORK) {
                    pending[top++] = program[at + 1];
                    pending[top++] = position;
                } else if (position < text.length
                        && (operation == ANY ? text[position] != '\n' : text[position] == program[at + 1])) {
                    position++;
                } else {
                    break;
                }
            }
        }
        return false;
    }
}
