// Each chain starts from its own literal, and the shared steps are only copied onto it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class RecoveryFirstChain {
    static GoSlice<String> chain(GoSlice<String> shared, String handler) {
        shared = appendAll(strings("recover"), shared);
        return append(shared, handler);
    }

    public static void main(String[] args) {
        var shared = append(make(STRING, 0, 8), "cors", "auth");
        var list = chain(shared, "list");
        var edit = chain(shared, "edit");
        println(list, edit, shared);
    }
}
