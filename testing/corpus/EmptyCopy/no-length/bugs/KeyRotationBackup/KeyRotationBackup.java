// The old key should be kept for rollback, but it is copied into a slice that has capacity and no length.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class KeyRotationBackup {
    static class Keyring {
        ByteSlice active = nil(BYTE);
        ByteSlice previous = nil(BYTE);

        void rotate(ByteSlice fresh) {
            if (len(active) > 0) {
                ByteSlice saved = make(BYTE, 0, len(active));
                copy(saved, active); // want: EmptyCopy
                previous = saved;
            }
            active = Slices.clone(fresh);
        }
    }

    public static void main(String[] args) {
        Keyring k = new Keyring();
        k.rotate(bytes(1, 2, 3));
        k.rotate(bytes(4, 5, 6));
        println(k.active, k.previous);
    }
}
