// Each page is capped at its own end, so the caller may append a marker to it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SeedSwapCatalogue {
    record Catalogue(GoSlice<String> seeds) {
        GoSlice<String> page(int start, int size) {
            int end = Math.min(start + size, len(seeds));
            return seeds.slice(start, end, end);
        }
    }

    public static void main(String[] args) {
        Catalogue c = new Catalogue(strings("borage", "chard", "dill", "endive", "fennel"));
        for (int start = 0; start < len(c.seeds()); start += 2) {
            GoSlice<String> rows = c.page(start, 2);
            if (start + 2 < len(c.seeds())) {
                rows = append(rows, "(more)");
            }
            println(rows);
        }
    }
}
