// Each child reporter should have its own context, but the reader reports the writer's role.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ReporterContext {
    static class Reporter {
        GoSlice<String> context = make(STRING, 0, 8);

        Reporter with(String key, String value) {
            Reporter child = new Reporter();
            child.context = context;
            child.context = append(child.context, key, value); // want: StaleAppend
            return child;
        }

        void info(String text) {
            println(context, text);
        }
    }

    public static void main(String[] args) {
        Reporter root = new Reporter().with("app", "sync");
        Reporter reader = root.with("role", "reader");
        Reporter writer = root.with("role", "writer"); // want: StaleAppend
        reader.info("opened");
        writer.info("flushed");
    }
}
