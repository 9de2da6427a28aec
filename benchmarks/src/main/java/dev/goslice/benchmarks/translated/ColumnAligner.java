package dev.goslice.benchmarks.translated;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Pads cells that end in a tab to the width of their column, on plain arrays. It has no options and no escapes. */
final class ColumnAligner {
    private static final int NARROWEST = 4;
    private static final byte[] SPACES = " ".repeat(256).getBytes(StandardCharsets.US_ASCII);
    private static final byte[] LINE_BREAK = {'\n'};

    /** Takes the output, piece by piece. */
    interface Sink {
        void write(byte[] bytes, int from, int count);
    }

    private final Sink sink;
    private final int[] columnWidths = new int[SPACES.length];
    private byte[] text = new byte[64];
    private int textLength;

    /** For each cell, where its text ends, its width in characters, and whether it ends its line. */
    private int[] cells = new int[48];

    private int cellsLength;
    private int width;

    ColumnAligner(Sink sink) {
        this.sink = sink;
    }

    void write(byte[] bytes) {
        if (textLength + bytes.length > text.length) {
            text = Arrays.copyOf(text, 2 * (textLength + bytes.length));
        }
        for (byte b : bytes) {
            if (b == '\t' || b == '\n') {
                endCell(b == '\n');
            } else {
                text[textLength++] = b;
                width += (b & 0xC0) == 0x80 ? 0 : 1;
            }
        }
    }

    private void endCell(boolean endsLine) {
        if (cellsLength == cells.length) {
            cells = Arrays.copyOf(cells, 2 * cellsLength);
        }
        cells[cellsLength++] = textLength;
        cells[cellsLength++] = width;
        cells[cellsLength++] = endsLine ? 1 : 0;
        width = 0;
    }

    void flush() {
        Arrays.fill(columnWidths, NARROWEST);
        for (int cell = 0, column = 0; cell < cellsLength; cell += 3) {
            columnWidths[column] = Math.max(columnWidths[column], cells[cell + 1] + 1);
            column = cells[cell + 2] == 0 ? column + 1 : 0;
        }
        for (int cell = 0, column = 0, start = 0; cell < cellsLength; start = cells[cell], cell += 3) {
            sink.write(text, start, cells[cell] - start);
            if (cells[cell + 2] == 0) {
                sink.write(SPACES, 0, columnWidths[column++] - cells[cell + 1]);
            } else {
                sink.write(LINE_BREAK, 0, 1);
                column = 0;
            }
        }
        textLength = 0;
        cellsLength = 0;
    }
}
