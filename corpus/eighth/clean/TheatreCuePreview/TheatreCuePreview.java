// The loop's copy of each cursor is advanced to look ahead, and the real cursors are meant to stay where they are.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TheatreCuePreview {
    static class Cursor {
        GoSlice<String> cues;

        Cursor(GoSlice<String> cues) {
            this.cues = cues;
        }

        String next() {
            String cue = cues.get(0);
            cues = cues.from(1);
            return cue;
        }
    }

    static GoSlice<String> afterNext(StructSlice<Cursor> desks) {
        GoSlice<String> standby = nil(STRING);
        for (Cursor c : desks) {
            c.next();
            if (len(c.cues) > 0) {
                standby = append(standby, c.next());
            }
        }
        return standby;
    }

    public static void main(String[] args) {
        var desks = sliceOf(struct(Cursor.class),
                new Cursor(strings("dim", "spot")), new Cursor(strings("rain", "thunder", "bell")));
        println("standby", afterNext(desks));
        println("go", desks.ref(0).next(), desks.ref(1).next());
    }
}
