// Siblings share the path's spare room, but each leaf keeps only a string made from it.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.ArrayList;
import java.util.List;

public class OutlineHeadings {
    record Section(String title, Section... parts) {}

    static void walk(Section s, ByteSlice path, List<GoString> leaves) {
        path = appendAll(append(path, '/'), s.title());
        if (s.parts().length == 0) {
            leaves.add(string(path));
        }
        for (Section part : s.parts()) {
            walk(part, path, leaves);
        }
    }

    public static void main(String[] args) {
        List<GoString> leaves = new ArrayList<>();
        walk(new Section("book", new Section("one"), new Section("two")), make(BYTE, 0, 64), leaves);
        for (GoString leaf : leaves) {
            println(leaf);
        }
    }
}
