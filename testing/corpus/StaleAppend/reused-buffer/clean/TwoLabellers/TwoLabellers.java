// Both results are held at once, but each comes from a labeller with a scratch buffer of its own.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TwoLabellers {
    static class Labeller {
        private ByteSlice scratch = make(BYTE, 0, 64);

        ByteSlice label(String name) {
            scratch = append(scratch.to(0), '@');
            scratch = appendAll(scratch, name);
            return scratch;
        }
    }

    public static void main(String[] args) {
        Labeller senders = new Labeller();
        Labeller receivers = new Labeller();
        ByteSlice from = senders.label("mia");
        ByteSlice to = receivers.label("ned");
        println(string(from), string(to));
    }
}
