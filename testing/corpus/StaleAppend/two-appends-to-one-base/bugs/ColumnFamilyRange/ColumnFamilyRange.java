// The range should run from the first key to the last, but building its end rewrites its start.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ColumnFamilyRange {
    static class Family {
        private final ByteSlice prefix;

        Family(String name) {
            prefix = append(appendAll(bytes(), name), '/');
        }

        void show(char from, char to) {
            ByteSlice start = append(prefix, from);
            ByteSlice end = append(prefix, to); // want: StaleAppend
            println("scan", string(start), string(end));
        }
    }

    public static void main(String[] args) {
        new Family("users").show('a', 'm');
    }
}
