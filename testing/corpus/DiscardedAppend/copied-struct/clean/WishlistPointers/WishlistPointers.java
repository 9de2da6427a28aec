// The map holds pointers, so appending to the fetched list's field needs no store back.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class WishlistPointers {
    static class Wishlist {
        GoSlice<String> items = nil(STRING);
    }

    static void wish(GoMap<String, Wishlist> lists, String customer, String item) {
        Wishlist list = lists.get(customer);
        list.items = list.items.append(item);
    }

    public static void main(String[] args) {
        GoMap<String, Wishlist> lists = makeMap(STRING, pointerTo(Wishlist.class));
        lists.set("ann", new Wishlist());
        wish(lists, "ann", "tea");
        wish(lists, "ann", "jam");
        println(lists.get("ann").items);
    }
}
