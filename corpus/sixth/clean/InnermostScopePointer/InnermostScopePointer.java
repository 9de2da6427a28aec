// Names are appended through a pointer to the innermost scope, taken afresh after each push.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class InnermostScopePointer {
    static class Scope {
        GoSlice<String> names = nil(STRING);
    }

    private StructSlice<Scope> scopes = nil(struct(Scope.class));

    void enter() {
        scopes = append(scopes, new Scope());
    }

    private Scope top() {
        return scopes.ref(len(scopes) - 1);
    }

    void declare(String name) {
        Scope s = top();
        s.names = append(s.names, name);
    }

    GoSlice<String> leave() {
        var names = top().names;
        scopes = scopes.to(len(scopes) - 1);
        return names;
    }

    public static void main(String[] args) {
        var t = new InnermostScopePointer();
        var closed = nil(sliceType(STRING));
        for (String word : strings("{", "a", "{", "b", "}", "{", "c", "}", "d", "}")) {
            switch (word) {
                case "{" -> t.enter();
                case "}" -> closed = append(closed, t.leave());
                default -> t.declare(word);
            }
        }
        println(closed);
    }
}
