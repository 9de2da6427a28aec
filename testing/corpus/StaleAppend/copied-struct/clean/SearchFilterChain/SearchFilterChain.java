// The value receiver shares its terms, but each derived search is turned into text before the next is made.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SearchFilterChain {
    static class Search {
        String index;
        GoSlice<String> terms = nil(STRING);
        long size;

        Search(String index) {
            this.index = index;
        }

        Search with(String term) {
            Search s = copyOf(this);
            s.terms = append(s.terms, term);
            return s;
        }

        String text() {
            return index + "?" + Strings.join(terms, "&").toString() + "#" + Long.toString(size);
        }
    }

    static GoSlice<String> facets(String plan, GoSlice<String> colours) {
        GoSlice<String> urls = nil(STRING);
        Search base = new Search("shoes");
        base = base.with("stock");
        base = base.with("adult");
        switch (plan) {
            case "full" -> base.size = 100;
            case "trial" -> {
                base = base.with("sample");
                base.size = 5;
            }
            default -> {
                return nil(STRING);
            }
        }
        for (String colour : colours) {
            if (colour.isEmpty()) {
                continue;
            }
            Search narrowed = base.with(colour);
            urls = append(urls, narrowed.text());
        }
        return append(urls, base.text());
    }

    public static void main(String[] args) {
        for (String plan : strings("full", "none", "trial")) {
            println(plan, facets(plan, strings("red", "", "tan")));
        }
    }
}
