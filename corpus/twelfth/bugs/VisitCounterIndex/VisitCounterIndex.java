// Repeat visits should be counted, but the map points into arrays that the list of pages has outgrown.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class VisitCounterIndex {
    static class Page {
        long visits;
    }

    public static void main(String[] args) {
        GoSlice<Page> pages = sliceOf(struct(Page.class), new Page());
        GoMap<String, Page> byPath = makeMap(STRING, pointerTo(Page.class));
        byPath.set("/", pages.ref(0));
        for (String path : strings("/", "/faq", "/", "/")) {
            if (!byPath.has(path)) {
                pages = append(pages, new Page()); // want: StaleAlias
                byPath.set(path, pages.ref(len(pages) - 1)); // want: StaleAlias
            }
            byPath.get(path).visits++; // want: StaleAlias
        }
        println(pages.get(0).visits, pages.get(1).visits);
    }
}
