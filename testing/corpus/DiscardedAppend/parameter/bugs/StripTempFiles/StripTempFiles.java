// The temporary files should leave the caller's list, but the helper shortens only its own header and blanks are left behind.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class StripTempFiles {
    static void strip(GoSlice<String> files) {
        int i = len(files);
        while (i > 0) {
            i--;
            if (files.get(i).endsWith(".tmp")) {
                files = Slices.delete(files, i, i + 1); // want: DiscardedAppend
            }
        }
    }

    public static void main(String[] args) {
        var files = strings("a.txt", "b.tmp", "c.tmp", "d.txt");
        strip(files); // want: DiscardedAppend
        println(len(files), files);
    }
}
