// A function should remember the names in scope where it was defined, but a later block reuses their slots.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.HashMap;
import java.util.Map;

public class ClosureCaptureScopes {
    static class Resolver {
        private GoSlice<String> names = nil(STRING);
        private LongSlice marks = nil(INT);
        final Map<String, GoSlice<String>> captured = new HashMap<>();

        void open() {
            marks = append(marks, len(names));
        }

        void close() {
            int top = len(marks) - 1;
            names = names.to(marks.at(top)); // want: StaleAppend
            marks = marks.to(top);
        }

        void declare(String name) {
            names = append(names, name); // want: StaleAppend
        }

        void function(String name) {
            captured.put(name, names); // want: StaleAppend
        }
    }

    public static void main(String[] args) {
        var r = new Resolver();
        for (String word : strings("x", "{", "y", "f", "}", "{", "z", "g", "}")) {
            switch (word) {
                case "{" -> r.open();
                case "}" -> r.close();
                case "f", "g" -> r.function(word);
                default -> r.declare(word); // want: StaleAppend
            }
        }
        println(r.captured.get("f"), r.captured.get("g"));
    }
}
