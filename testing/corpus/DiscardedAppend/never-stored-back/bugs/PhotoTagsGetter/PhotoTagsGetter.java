// The photo should gain a tag, but the slice from the getter is extended and never set again.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PhotoTagsGetter {
    static class Photo {
        private GoSlice<String> tags = strings("harbour");

        GoSlice<String> getTags() {
            return tags;
        }
    }

    static void tagIfDark(Photo p, int brightness) {
        var tags = p.getTags();
        if (brightness < 20) {
            tags = tags.append("night"); // want: DiscardedAppend
        }
    }

    public static void main(String[] args) {
        Photo p = new Photo();
        tagIfDark(p, 5);
        println(p.getTags());
    }
}
