// Every page is cut with its capacity equal to its length, so adding a footer copies it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CappedPages {
    static GoSlice<GoSlice<String>> pages(GoSlice<String> lines, int size) {
        GoSlice<GoSlice<String>> all = nil(sliceType(STRING));
        for (int at = 0; at < len(lines); at += size) {
            int end = Math.min(at + size, len(lines));
            all = append(all, lines.slice(at, end, end));
        }
        return all;
    }

    public static void main(String[] args) {
        GoSlice<String> lines = strings("a", "b", "c", "d", "e");
        for (GoSlice<String> page : pages(lines, 2)) {
            println(append(page, "--"));
        }
        println(lines);
    }
}
