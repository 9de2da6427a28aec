// A new move is meant to overwrite the moves that were undone, and nothing else holds a view of them.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PatienceRedoTrail {
    static class Trail {
        GoSlice<String> moves = nil(STRING);
        int cursor;

        void play(String move) {
            moves = append(moves.to(cursor), move);
            cursor++;
        }

        GoSlice<String> seek(int by) {
            cursor = Math.max(0, Math.min(len(moves), cursor + by));
            return moves.to(cursor);
        }
    }

    public static void main(String[] args) {
        Trail t = new Trail();
        t.play("deal");
        t.play("red-six");
        t.play("black-five");
        println(t.seek(-2));
        t.play("ace-up");
        println(t.seek(5));
    }
}
