// The scene should remember the names in scope where it was defined, but a later declaration turns punch into judy.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PuppetScriptScopes {
    static class Script {
        GoSlice<String> names = nil(STRING);
        LongSlice marks = nil(INT);
        final GoMap<String, GoSlice<String>> scenes = makeMap(STRING, sliceType(STRING));

        void step(String op, String name) {
            switch (op) {
                case "begin" -> marks = append(marks, len(names));
                case "let" -> names = append(names, name); // want: StaleAppend
                case "scene" -> scenes.set(name, names); // want: StaleAppend
                case "end" -> {
                    int top = len(marks) - 1;
                    names = names.to(marks.at(top));
                    marks = marks.to(top);
                }
            }
        }
    }

    public static void main(String[] args) {
        Script s = new Script();
        s.step("let", "booth");
        s.step("begin", "");
        s.step("let", "punch");
        s.step("scene", "opening");
        s.step("end", "");
        s.step("let", "judy"); // want: StaleAppend
        println(s.scenes.get("opening"));
    }
}
