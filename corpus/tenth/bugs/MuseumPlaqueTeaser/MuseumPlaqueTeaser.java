// The teaser should be cut at a space and the plaque stay whole, but the dots are written into the plaque's text.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class MuseumPlaqueTeaser {
    record Plaque(ByteSlice text) {
        ByteSlice teaser(int width) {
            if (len(text) <= width) {
                return text;
            }
            int cut = Bytes.lastIndexByte(text.to(width), ' ');
            if (cut < 0) {
                cut = width;
            }
            return appendAll(text.to(cut), "..."); // want: StaleAppend
        }
    }

    public static void main(String[] args) {
        Plaque p = new Plaque(fromString("Bronze kettle found under the old mill"));
        println(string(p.teaser(16))); // want: StaleAppend
        println(string(p.text()));
    }
}
