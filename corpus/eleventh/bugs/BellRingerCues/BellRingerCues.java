// Each queued cue should call its own bell, but all the closures see the last one.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class BellRingerCues {
    public static void main(String[] args) {
        var opening = Slices.grow(strings("look", "to"), 4);
        GoSlice<Runnable> cues = nil(funcType(Runnable.class));
        for (String bell : strings("treble", "third", "tenor")) {
            var call = Go.append(opening, bell); // want: StaleAppend
            cues = cues.append(() -> println(call));
        }
        cues.forEach(Runnable::run);
    }
}
