// The parent's tags are capped at their length before the child appends, so each child gets its own array.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TaggedLogger {
    static class Logger {
        private GoSlice<String> tags = make(STRING, 0, 8);

        Logger with(String tag) {
            int n = len(tags);
            Logger child = new Logger();
            child.tags = tags.slice(0, n, n).append(tag);
            return child;
        }
    }

    public static void main(String[] args) {
        Logger base = new Logger().with("shop").with("prod").with("eu");
        Logger ann = base.with("ann");
        Logger bob = base.with("bob");
        println(ann.tags, bob.tags);
    }
}
