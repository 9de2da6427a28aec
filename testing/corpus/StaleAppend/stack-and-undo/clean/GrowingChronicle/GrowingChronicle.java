// Earlier snapshots are prefixes of a log that only grows, so no append touches what they show.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class GrowingChronicle {
    static class Chronicle {
        private GoSlice<String> events = make(STRING, 0, 8);

        GoSlice<String> note(String event) {
            events = append(events, event);
            return events;
        }
    }

    public static void main(String[] args) {
        Chronicle c = new Chronicle();
        var morning = c.note("dawn");
        var midday = c.note("noon");
        var evening = c.note("dusk");
        println(morning, midday, evening);
    }
}
