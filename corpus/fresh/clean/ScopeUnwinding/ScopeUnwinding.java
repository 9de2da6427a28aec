// Each scope is pushed, used and popped again on the way out, and nothing keeps a view of it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ScopeUnwinding {
    private GoSlice<String> scopes = nil(STRING);

    void within(String name, Runnable body) {
        scopes = append(scopes, name);
        try {
            body.run();
        } finally {
            scopes = scopes.to(len(scopes) - 1);
        }
    }

    public static void main(String[] args) {
        var s = new ScopeUnwinding();
        s.within("file", () -> {
            s.within("first", () -> println(s.scopes));
            s.within("second", () -> println(s.scopes));
        });
        println(s.scopes);
    }
}
