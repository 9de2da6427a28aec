// Every page should be collected, but the result of the recursive call is dropped and only the first page is returned.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class LostPropertyPages {
    record Office(GoSlice<String> items) {
        GoSlice<String> list(int cursor) {
            return items.slice(cursor, Math.min(cursor + 2, len(items)));
        }
    }

    static GoSlice<String> fetchAll(Office o, int cursor, GoSlice<String> found) {
        GoSlice<String> page = o.list(cursor);
        found = appendAll(found, page);
        if (len(page) == 2) {
            fetchAll(o, cursor + 2, found); // want: DiscardedAppend
        }
        return found;
    }

    public static void main(String[] args) {
        Office o = new Office(strings("glove", "flask", "banjo", "scarf", "kite"));
        println(fetchAll(o, 0, nil(STRING)));
    }
}
