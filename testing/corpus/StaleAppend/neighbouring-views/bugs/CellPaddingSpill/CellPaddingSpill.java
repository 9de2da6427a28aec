// Short cells should be padded for display, but the padding runs over the cells that follow in the same line.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CellPaddingSpill {
    static GoSlice<ByteSlice> cells(ByteSlice line) {
        GoSlice<ByteSlice> found = nil(sliceType(BYTE));
        long start = 0;
        for (int i = 0; i < len(line); i++) {
            if (line.at(i) == ',') {
                found = append(found, line.slice(start, i));
                start = i + 1;
            }
        }
        return append(found, line.from(start));
    }

    static GoSlice<String> render(GoSlice<String> lines, long width) {
        GoSlice<String> rows = nil(STRING);
        for (String line : lines) {
            if (line.isEmpty() || Strings.hasPrefix(line, "#")) {
                continue;
            }
            if (line.equals("END")) {
                break;
            }
            ByteSlice row = nil(BYTE);
            for (var each : cells(fromString(line)).range()) {
                long i = each.index();
                ByteSlice cell = each.value();
                if (i > 0) {
                    row = append(row, '|');
                }
                if (len(cell) > width) {
                    row = appendAll(row, cell.to(width - 1));
                    row = append(row, '~');
                    continue;
                }
                while (len(cell) < width) {
                    cell = append(cell, '.'); // want: StaleAppend
                }
                row = appendAll(row, cell);
            }
            rows = append(rows, string(row).toString());
        }
        return rows;
    }

    public static void main(String[] args) {
        GoSlice<String> lines = strings("# stock", "apple,green,large", "fig,purple,small", "END");
        for (String row : render(lines, 5)) {
            println(row);
        }
    }
}
