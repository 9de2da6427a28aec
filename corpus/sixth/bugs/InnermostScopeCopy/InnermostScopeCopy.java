// Names should be declared in the innermost scope, but they are appended to a copy of it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class InnermostScopeCopy {
    static class Scope {
        String kind = "";
        GoSlice<String> names = nil(STRING);
    }

    private StructSlice<Scope> scopes = nil(struct(Scope.class));

    void enter(String kind) {
        Scope s = new Scope();
        s.kind = kind;
        scopes = append(scopes, s);
    }

    private Scope top() {
        return scopes.get(len(scopes) - 1);
    }

    void declare(String name) {
        Scope s = top();
        s.names = append(s.names, name); // want: DiscardedAppend
    }

    void leave() {
        println(top().kind, top().names);
        scopes = scopes.to(len(scopes) - 1);
    }

    public static void main(String[] args) {
        var t = new InnermostScopeCopy();
        t.enter("func");
        for (String name : strings("a", "b")) {
            t.declare(name);
        }
        t.leave();
    }
}
