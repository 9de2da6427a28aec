// Each shelf should keep its own temperature, but every tag is formatted into the same array.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class KilnShelfTags {
    public static void main(String[] args) {
        var digits = array(BYTE, 20);
        GoMap<String, ByteSlice> tags = makeMap(STRING, sliceType(BYTE));
        long heat = 980;
        for (String shelf : strings("low", "mid", "top")) {
            tags.set(shelf, Strconv.appendInt(digits.slice().to(0), heat, 10)); // want: StaleAppend
            heat += 5;
        }
        println(string(tags.get("low")), string(tags.get("mid")), string(tags.get("top")));
    }
}
