// The plate should carry the winner's name, but the result of the interface's append method is ignored.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TrophyEngravingLine {
    interface Wording {
        ByteSlice appendTo(ByteSlice dst);
    }

    record Winner(String name) implements Wording {
        public ByteSlice appendTo(ByteSlice dst) {
            return appendAll(dst, name);
        }
    }

    static ByteSlice plate(Wording w) {
        ByteSlice line = appendAll(make(BYTE, 0, 40), "Won by ");
        w.appendTo(line); // want: DiscardedAppend
        return append(line, '.');
    }

    public static void main(String[] args) {
        println(string(plate(new Winner("Noor"))));
    }
}
