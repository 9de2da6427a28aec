// The field is worked on through a local, which is stored back on every path that changes it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class RecentSearches {
    static class History {
        GoSlice<String> terms = nil(STRING);

        void add(String term) {
            var list = terms;
            if (Slices.contains(list, term)) {
                return;
            }
            list = append(list, term);
            terms = len(list) > 2 ? list.from(1) : list;
        }
    }

    public static void main(String[] args) {
        History h = new History();
        strings("owl", "elk", "owl", "fox").forEach(h::add);
        println(h.terms);
    }
}
