// The song is read out before the delete, and the chained delete and insert replace the list.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class JukeboxRecentPlaysAgain {
    private GoSlice<String> recent = nil(STRING);

    void play(String song) {
        int i = Slices.index(recent, song);
        if (i >= 0) {
            String known = recent.get(i);
            recent = Slices.insert(Slices.delete(recent, i, i + 1), 0, known);
        } else {
            recent = strings(song).appendAll(recent.to(Math.min(2, len(recent))));
        }
    }

    public static void main(String[] args) {
        var j = new JukeboxRecentPlaysAgain();
        strings("A1", "C4", "B2", "A1", "D7").forEach(j::play);
        println(j.recent);
    }
}
