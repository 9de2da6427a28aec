// Every page but the last should end in a marker, but the marker replaces the first crew of the next page.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class RegattaHeatPages {
    record Results(GoSlice<String> crews) {
        GoSlice<String> page(int n, int size) {
            int start = n * size;
            return crews.slice(start, Math.min(start + size, len(crews)));
        }
    }

    static void render(Results r, int size) {
        for (int n = 0; n * size < len(r.crews()); n++) {
            GoSlice<String> rows = r.page(n, size);
            if ((n + 1) * size < len(r.crews())) {
                rows = append(rows, "(more)"); // want: StaleAppend
            }
            println(n + 1, rows);
        }
    }

    public static void main(String[] args) {
        render(new Results(strings("avon", "brue", "cam", "dart", "exe")), 2);
    }
}
