// Every assignment to the shared options leaves them without spare capacity, so each extension is a new array.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class GlobalMountOptions {
    static GoSlice<String> options = strings("rw", "sync");

    static void harden() {
        options = Slices.clip(append(options, "nosuid"));
    }

    static GoSlice<String> optionsFor(String owner) {
        return append(options, owner);
    }

    public static void main(String[] args) {
        harden();
        GoSlice<String> first = optionsFor("uid=1");
        GoSlice<String> second = optionsFor("uid=2");
        println(first, second);
    }
}
