// The search should reach every chamber with its own trail, but chambers queued from one fork all get the trail of the last.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CaveSurveyTrail {
    record Visit(long chamber, ByteSlice trail) {
        Visit step(long to, char turn) {
            return new Visit(to, append(trail, turn)); // want: StaleAppend
        }
    }

    public static void main(String[] args) {
        var passages = sliceOf(sliceType(INT), ints(1), ints(2, 3), nil(INT), nil(INT));
        var queue = sliceOf(struct(Visit.class), new Visit(0, nil(BYTE)));
        for (int head = 0; head < len(queue); head++) {
            Visit v = queue.get(head);
            LongSlice exits = passages.get(v.chamber());
            for (int i = 0; i < len(exits); i++) {
                queue = append(queue, v.step(exits.at(i), "LR".charAt(i))); // want: StaleAppend
            }
        }
        for (Visit v : queue.from(1)) {
            println(v.chamber(), string(v.trail()));
        }
    }
}
