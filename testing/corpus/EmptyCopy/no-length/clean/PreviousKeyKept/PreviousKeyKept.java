// The destination starts with no length, but is extended before the copy.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PreviousKeyKept {
    static class Keyring {
        ByteSlice active = nil(BYTE);
        ByteSlice previous = nil(BYTE);

        void rotate(ByteSlice fresh) {
            ByteSlice saved = make(BYTE, 0, 16);
            if (len(active) > cap(saved)) {
                saved = make(BYTE, len(active));
            } else {
                saved = saved.to(len(active));
            }
            copy(saved, active);
            previous = saved;
            active = appendAll(active.to(0), fresh);
        }
    }

    public static void main(String[] args) {
        Keyring k = new Keyring();
        k.rotate(bytes(1, 2, 3));
        k.rotate(bytes(4, 5, 6));
        println(k.active, k.previous);
    }
}
