// Revisions are views of a log that only grows or drops its head, so nothing they see is rewritten.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class AppendOnlyRevisions {
    record Revision(String name, LongSlice events) {}

    static class Log {
        private LongSlice events = make(INT, 0, 16);
        StructSlice<Revision> revisions = nil(struct(Revision.class));

        void record(long event) {
            events = append(events, event);
            if (len(events) > 3) {
                events = events.from(1);
            }
        }

        void tag(String name) {
            revisions = append(revisions, new Revision(name, events));
        }
    }

    public static void main(String[] args) {
        Log l = new Log();
        for (long event = 1; event <= 6; event++) {
            l.record(event);
            if (event % 2 == 0) {
                l.tag("v" + event / 2);
            }
        }
        for (Revision r : l.revisions) {
            println(r.name(), r.events());
        }
    }
}
