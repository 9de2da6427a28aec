// Each branch changes a local copy of the group's header, and one store after the switch puts it back.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class IncidentGrouper {
    static class Alert {
        long id;
        String service;
        String state;

        Alert(long id, String service, String state) {
            this.id = id;
            this.service = service;
            this.state = state;
        }
    }

    static class Board {
        GoMap<String, LongSlice> open;
        LongSlice resolved = nil(INT);
        LongSlice ignored = nil(INT);

        Board(GoMap<String, LongSlice> open) {
            this.open = open;
        }

        long ingest(StructSlice<Alert> alerts) {
            long changed = 0;
            for (Alert a : alerts) {
                if (a.service.isEmpty()) {
                    return changed;
                }
                LongSlice group = open.get(a.service);
                long at = Slices.index(group, a.id);
                switch (a.state) {
                    case "firing" -> {
                        if (at >= 0) {
                            continue;
                        }
                        group = append(group, a.id);
                    }
                    case "resolved" -> {
                        if (at < 0) {
                            ignored = append(ignored, a.id);
                            continue;
                        }
                        resolved = append(resolved, group.at(at));
                        group = appendAll(group.to(at), group.from(at + 1));
                    }
                    case "silenced" -> {
                        ignored = appendAll(ignored, group);
                        group = group.to(0);
                    }
                }
                if (len(group) == 0) {
                    delete(open, a.service);
                } else {
                    open.set(a.service, group);
                }
                changed++;
            }
            return changed;
        }
    }

    public static void main(String[] args) {
        Board b = new Board(makeMap(STRING, sliceType(INT)));
        b.ingest(sliceOf(struct(Alert.class),
                new Alert(1, "db", "firing"),
                new Alert(2, "db", "firing"),
                new Alert(3, "web", "firing")));
        long changed = b.ingest(sliceOf(struct(Alert.class),
                new Alert(1, "db", "resolved"),
                new Alert(0, "web", "silenced"),
                new Alert(4, "db", "firing")));
        println(changed, b.open, b.resolved, b.ignored);
    }
}
