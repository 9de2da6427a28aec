// The row buffer is reused, and what is kept from it is one cell that points into the unchanged input.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ApiaryYieldRows {
    static class Scanner {
        private GoSlice<ByteSlice> cells = nil(sliceType(BYTE));

        GoSlice<ByteSlice> split(ByteSlice line) {
            cells = cells.to(0);
            while (true) {
                int comma = Bytes.indexByte(line, ',');
                if (comma < 0) {
                    cells = append(cells, line);
                    return cells;
                }
                cells = append(cells, line.to(comma));
                line = line.from(comma + 1);
            }
        }
    }

    public static void main(String[] args) {
        Scanner s = new Scanner();
        ByteSlice best = nil(BYTE);
        long most = 0;
        for (ByteSlice line : Bytes.fields(fromString("lime,14 heather,31 clover,22"))) {
            GoSlice<ByteSlice> row = s.split(line);
            long jars = Strconv.atoi(string(row.get(1))).value();
            if (jars > most) {
                best = row.get(0);
                most = jars;
            }
        }
        println(string(best), most);
    }
}
