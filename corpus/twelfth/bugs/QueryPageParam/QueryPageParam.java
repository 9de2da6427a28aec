// The query should include the page, but the result of the appending helper is ignored on that branch.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class QueryPageParam {
    static ByteSlice param(ByteSlice query, String name, String value) {
        query = appendAll(append(query, '&'), name);
        return appendAll(append(query, '='), value);
    }

    static ByteSlice search(String term, String page) {
        ByteSlice query = fromString("?v=2");
        query = param(query, "q", term);
        if (!page.isEmpty()) {
            param(query, "page", page); // want: DiscardedAppend
        }
        return query;
    }

    public static void main(String[] args) {
        println(string(search("kettle", "3")));
    }
}
