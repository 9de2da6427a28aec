// The saved header is a prefix of everything appended later, so restoring it loses nothing.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class HedgeMazeThread {
    static GoSlice<String> thread = nil(STRING);

    static void explore(String turn, int depth) {
        GoSlice<String> saved = thread;
        try {
            thread = append(thread, turn);
            if (depth == 0) {
                println(thread);
                return;
            }
            explore("left", depth - 1);
            explore("right", depth - 1);
        } finally {
            thread = saved;
        }
    }

    public static void main(String[] args) {
        explore("gate", 3);
    }
}
