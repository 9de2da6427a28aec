// A back reference appends a view of the output to the output, which only writes beyond what the view covers.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class WallpaperRepeatCopy {
    static class Inflater {
        ByteSlice out = nil(BYTE);

        void literal(String text) {
            out = out.appendAll(text);
        }

        void repeat(int distance, int length) {
            ByteSlice motif = out.from(len(out) - distance);
            while (length > 0) {
                int n = Math.min(length, len(motif));
                out = out.appendAll(motif.to(n));
                length -= n;
            }
        }
    }

    public static void main(String[] args) {
        Inflater f = new Inflater();
        f.literal("|<o>");
        f.repeat(3, 10);
        f.literal("|");
        println(string(f.out));
    }
}
