// A watcher is removed during the loop, but removal builds a new array and leaves the one being ranged over alone.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CopyOnWriteWatchers {
    static class Watchers {
        private GoSlice<String> names = strings("once", "mail", "log");

        void remove(String name) {
            int i = Slices.index(names, name);
            names = appendAll(Slices.clone(names.to(i)), names.from(i + 1));
        }

        void publish() {
            for (String name : names) {
                println("notify", name);
                if (name.equals("once")) {
                    remove(name);
                }
            }
        }
    }

    public static void main(String[] args) {
        Watchers w = new Watchers();
        w.publish();
        println(w.names);
    }
}
