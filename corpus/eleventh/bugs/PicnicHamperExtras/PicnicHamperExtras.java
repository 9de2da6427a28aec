// The hamper should include the extras, but it took the slice header before they were appended.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PicnicHamperExtras {
    record Hamper(GoSlice<String> items) {}

    static Hamper pack(GoSlice<String> extras) {
        var items = append(make(STRING, 0, 8), "bread", "pickle");
        Hamper h = new Hamper(items);
        for (String e : extras) {
            items = e.isEmpty() ? items : append(items, e); // want: DiscardedAppend
        }
        return h;
    }

    public static void main(String[] args) {
        println(pack(strings("plums", "", "cider")).items());
    }
}
