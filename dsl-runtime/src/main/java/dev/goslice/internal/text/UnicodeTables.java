package dev.goslice.internal.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;

/** The tables that {@code testing/oracle/unicode} writes, loaded on first use. That program describes the layout. */
public final class UnicodeTables {
    public static final int UPPER_CASE = 1;
    public static final int LOWER_CASE = 2;
    public static final int TITLE_CASE = 3;
    public static final int NEXT_FOLD = 4;

    private static final int RUN_WIDTH = 2;
    private static final int CASE_WIDTH = 5;

    private static final int[] RUNS;
    private static final int[] CASES;

    // The rows of the characters in the Basic Multilingual Plane, which spare them a search.
    private static final char[] RUN_ROWS;
    private static final char[] CASE_ROWS;

    static {
        try (InputStream resource = UnicodeTables.class.getResourceAsStream("unicode.bin")) {
            IntBuffer tables = ByteBuffer.wrap(resource.readAllBytes()).asIntBuffer();
            RUNS = new int[tables.get()];
            CASES = new int[tables.get(RUNS).get()];
            tables.get(CASES);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        RUN_ROWS = index(RUNS, RUN_WIDTH);
        CASE_ROWS = index(CASES, CASE_WIDTH);
    }

    private UnicodeTables() {}

    public static boolean has(int r, int property) {
        return r >= 0 && (RUNS[row(RUNS, RUN_WIDTH, RUN_ROWS, r) + 1] & property) != 0;
    }

    public static int form(int r, int column) {
        int row = row(CASES, CASE_WIDTH, CASE_ROWS, r);
        return CASES[row] == r ? CASES[row + column] : r;
    }

    /** Where the last row that starts at or before {@code r} is, or else the first. */
    private static int row(int[] table, int width, char[] index, int r) {
        if (r >= 0 && r < index.length) {
            return index[r];
        }
        int low = 0;
        int high = table.length / width;
        while (high - low > 1) {
            int middle = (low + high) / 2;
            if (table[middle * width] <= r) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low * width;
    }

    private static char[] index(int[] table, int width) {
        char[] rows = new char[Character.MAX_VALUE + 1];
        for (int row = 0; table[row] < rows.length; row += width) {
            Arrays.fill(rows, table[row], Math.min(table[row + width], rows.length), (char) row);
        }
        return rows;
    }
}
