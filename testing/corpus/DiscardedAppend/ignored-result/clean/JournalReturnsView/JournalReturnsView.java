// The helper returns the grown slice as a convenience, but it has already stored it, so callers may ignore the result.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class JournalReturnsView {
    abstract static class Journal {
        protected GoSlice<String> lines = nil(STRING);

        GoSlice<String> add(String line) {
            return lines = append(lines, line);
        }
    }

    static class Diary extends Journal {
        int day(String weather, String mood) {
            add(weather);
            return len(add(mood));
        }
    }

    public static void main(String[] args) {
        Diary diary = new Diary();
        diary.day("rain", "calm");
        println(diary.day("sun", "glad"), diary.lines);
    }
}
