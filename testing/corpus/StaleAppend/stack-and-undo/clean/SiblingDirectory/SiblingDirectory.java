// The pop also caps the slice, so the push goes to a new array and the saved path is restored intact.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SiblingDirectory {
    static GoSlice<String> cwd = strings("srv", "app", "logs");

    static void peek(String sibling) {
        GoSlice<String> saved = cwd;
        try {
            int up = len(cwd) - 1;
            cwd = cwd.slice(0, up, up);
            cwd = append(cwd, sibling);
            println("in", cwd);
        } finally {
            cwd = saved;
        }
    }

    public static void main(String[] args) {
        peek("cache");
        println("back in", cwd);
    }
}
