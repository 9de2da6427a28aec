// The enclosing scope is updated through its pointer before the push can move the scopes.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ParserScopes {
    static class Scope {
        long nested;
    }

    static class Parser {
        GoSlice<Scope> scopes = sliceOf(struct(Scope.class), new Scope());

        void open() {
            scopes = append(scopes, new Scope());
        }

        void block() {
            Scope outer = scopes.ref(len(scopes) - 1);
            outer.nested++;
            open();
        }
    }

    public static void main(String[] args) {
        var p = new Parser();
        p.block();
        p.block();
        println(len(p.scopes), p.scopes.get(0).nested, p.scopes.get(1).nested);
    }
}
