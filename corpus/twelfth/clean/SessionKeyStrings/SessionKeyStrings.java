// The keys share the prefix's spare room, but each is turned into a string before the next is built.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SessionKeyStrings {
    public static void main(String[] args) {
        ByteSlice prefix = appendAll(make(BYTE, 0, 32), "session/");
        GoSlice<GoString> keys = nil(GO_STRING);
        for (String id : strings("k7", "m21", "p")) {
            ByteSlice key = appendAll(prefix, id);
            keys = append(keys, string(key));
        }
        println(keys);
    }
}
