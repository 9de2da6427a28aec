// The saved header is restored after a scope that only appended beyond its end.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class MaypoleRibbonScopes {
    static class Tracer {
        private GoSlice<String> context = make(STRING, 0, 8);

        void within(String field, Runnable body) {
            GoSlice<String> saved = context;
            try {
                context = append(context, field);
                body.run();
            } finally {
                context = saved;
            }
        }

        void log(String message) {
            println(context, message);
        }
    }

    public static void main(String[] args) {
        Tracer t = new Tracer();
        t.within("green", () -> {
            t.within("red", () -> t.log("over"));
            t.within("blue", () -> t.log("under"));
            t.log("plaited");
        });
    }
}
