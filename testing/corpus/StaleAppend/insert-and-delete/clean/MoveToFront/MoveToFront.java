// Entries are deleted, cut off and inserted in place, but only the field ever sees the array.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class MoveToFront {
    static class Recent {
        private GoSlice<String> files = make(STRING, 0, 4);

        void touch(String file) {
            int i = Slices.index(files, file);
            if (i >= 0) {
                files = Slices.delete(files, i, i + 1);
            } else if (len(files) == 3) {
                files = files.to(2);
            }
            files = Slices.insert(files, 0, file);
        }
    }

    public static void main(String[] args) {
        Recent recent = new Recent();
        for (String file : strings("a", "b", "c", "a", "d")) {
            recent.touch(file);
            println(recent.files);
        }
    }
}
