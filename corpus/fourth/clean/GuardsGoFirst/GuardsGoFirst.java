// The shared filters are the source of the append, and the destination is a new literal each time.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class GuardsGoFirst {
    static class Gateway {
        GoSlice<String> filters = make(STRING, 0, 8);

        GoSlice<String> guarded(String guard) {
            return appendAll(strings(guard), filters);
        }
    }

    public static void main(String[] args) {
        Gateway g = new Gateway();
        g.filters = append(g.filters, "log", "zip");
        var admin = g.guarded("staff");
        var shop = g.guarded("guest");
        println(admin, shop);
    }
}
