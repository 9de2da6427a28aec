// Each cell is a view whose capacity ends with it, so padding a cell copies it first.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ColumnAligner {
    static GoSlice<ByteSlice> columns(ByteSlice line) {
        GoSlice<ByteSlice> found = nil(sliceType(BYTE));
        long start = 0;
        for (int i = 0; i < len(line); i++) {
            if (line.at(i) == ':') {
                found = append(found, line.slice(start, i, i));
                start = i + 1;
            }
        }
        return append(found, line.from(start));
    }

    static GoSlice<String> align(GoSlice<String> lines, long width) {
        GoSlice<String> rows = nil(STRING);
        ByteSlice row = nil(BYTE);
        for (String line : lines) {
            if (line.isEmpty() || Strings.hasPrefix(line, "#")) {
                continue;
            }
            if (line.equals(".")) {
                break;
            }
            row = row.to(0);
            for (var each : columns(fromString(line)).range()) {
                long i = each.index();
                ByteSlice cell = each.value();
                if (i > 0) {
                    row = append(row, '|');
                }
                if (len(cell) > width) {
                    cell = append(cell.to(width - 1), '~');
                }
                while (len(cell) < width) {
                    cell = append(cell, '_');
                }
                row = appendAll(row, cell);
            }
            rows = append(rows, string(row).toString());
        }
        return rows;
    }

    public static void main(String[] args) {
        GoSlice<String> lines = strings("# users", "root:0:administrator", "postmaster:12:mail", ".");
        for (String row : align(lines, 6)) {
            println(row);
        }
    }
}
