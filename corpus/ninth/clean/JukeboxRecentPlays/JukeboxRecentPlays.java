// The track is read out before the in-place delete and insert move it to the front, and readers get a clone.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class JukeboxRecentPlays {
    static class Jukebox {
        private GoSlice<String> recent;

        Jukebox(GoSlice<String> recent) {
            this.recent = recent;
        }

        void promote(int i) {
            String track = recent.get(i);
            GoSlice<String> rest = Slices.delete(recent, i, i + 1);
            recent = Slices.insert(rest, 0, track);
        }

        GoSlice<String> display() {
            return Slices.clone(recent);
        }
    }

    public static void main(String[] args) {
        Jukebox j = new Jukebox(strings("waltz", "polka", "tango", "reel"));
        GoSlice<String> before = j.display();
        j.promote(2);
        println(before, j.display());
    }
}
