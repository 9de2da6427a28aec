// Captured environments share the name stack, and leaving a block clips it so that the next name reallocates.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ClippedBlockExit {
    static class Env {
        private GoSlice<String> names = make(STRING, 0, 8);
        private LongSlice marks = nil(INT);
        GoSlice<GoSlice<String>> captures = nil(sliceType(STRING));

        void enter() {
            marks = append(marks, len(names));
        }

        void leave() {
            long n = marks.at(len(marks) - 1);
            marks = marks.to(len(marks) - 1);
            names = names.slice(0, n, n);
        }

        void bind(String name) {
            names = append(names, name);
        }

        void capture() {
            captures = append(captures, names);
        }
    }

    public static void main(String[] args) {
        Env e = new Env();
        e.bind("self");
        for (String local : strings("i", "j", "k")) {
            e.enter();
            e.bind(local);
            e.capture();
            e.leave();
        }
        println(e.captures);
    }
}
