// The old extension is saved as a string before the new one is written over it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SwapFileExtension {
    public static void main(String[] args) {
        ByteSlice name = fromString("notes.text");
        int dot = Bytes.indexByte(name, '.');
        GoString old = string(name.from(dot));
        name = appendAll(name.to(dot), ".md");
        println(string(name), "was", old);
    }
}
