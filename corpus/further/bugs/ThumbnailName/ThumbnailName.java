// The photo should be converted to a file with a new extension, but the source name gets that extension too.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ThumbnailName {
    static ByteSlice withExtension(ByteSlice name, String from, String to) {
        ByteSlice stem = Bytes.trimSuffix(name, fromString(from));
        return appendAll(stem, to); // want: StaleAppend
    }

    public static void main(String[] args) {
        ByteSlice source = fromString("beach.raw");
        ByteSlice target = withExtension(source, ".raw", ".png"); // want: StaleAppend
        println("convert", string(source), string(target));
    }
}
