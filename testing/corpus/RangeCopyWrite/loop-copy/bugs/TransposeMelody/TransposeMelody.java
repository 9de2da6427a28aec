// The returned melody should be a fifth higher, but the loop's copy is raised only after it has been appended.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TransposeMelody {
    static class Note {
        long pitch;
    }

    static GoSlice<Note> raised(GoSlice<Note> melody, long by) {
        GoSlice<Note> out = nil(struct(Note.class));
        for (Note n : melody) {
            out = out.append(n);
            n.pitch += by; // want: RangeCopyWrite
        }
        return out;
    }

    public static void main(String[] args) {
        GoSlice<Note> melody = make(struct(Note.class), 1);
        melody.ref(0).pitch = 60;
        println(melody.get(0).pitch, raised(melody, 7).get(0).pitch);
    }
}
