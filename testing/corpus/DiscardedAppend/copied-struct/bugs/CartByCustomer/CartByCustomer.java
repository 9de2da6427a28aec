// The item should land in the customer's cart, but the struct read from the map is a copy that is never stored back.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CartByCustomer {
    static class Cart {
        GoSlice<String> items = nil(STRING);
    }

    static void buy(GoMap<String, Cart> carts, String customer, String item) {
        Cart cart = carts.get(customer);
        cart.items = cart.items.append(item); // want: DiscardedAppend
    }

    public static void main(String[] args) {
        GoMap<String, Cart> carts = makeMap(STRING, struct(Cart.class));
        carts.set("ann", new Cart());
        buy(carts, "ann", "tea");
        println(carts.get("ann").items);
    }
}
