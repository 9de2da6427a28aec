// Fields should be separated by commas, but the result of the helper that adds one is ignored.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class EncoderSeparatorDropped {
    static class Encoder {
        private ByteSlice out = nil(BYTE);
        private int fields;

        private ByteSlice separate(ByteSlice dst) {
            return fields == 0 ? dst : append(dst, ',');
        }

        void field(String text) {
            separate(out); // want: DiscardedAppend
            out = appendAll(out, text);
            fields++;
        }

        GoString finish() {
            GoString line = string(out);
            out = out.to(0);
            fields = 0;
            return line;
        }
    }

    public static void main(String[] args) {
        Encoder e = new Encoder();
        for (String text : strings("id", "name", "age")) {
            e.field(text);
        }
        println(e.finish());
    }
}
