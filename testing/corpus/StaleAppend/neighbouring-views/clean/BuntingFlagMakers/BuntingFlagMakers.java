// Each maker appends to the empty tail of the line, and its result is then appended in that same place.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class BuntingFlagMakers {
    interface Maker {
        ByteSlice appendTo(ByteSlice dst);
    }

    record Flag(String colour) implements Maker {
        public ByteSlice appendTo(ByteSlice dst) {
            return append(appendAll(dst, colour), '>');
        }
    }

    public static void main(String[] args) {
        ByteSlice line = make(BYTE, 0, 8);
        for (Maker m : sliceOf(interfaceType(Maker.class), new Flag("red"), new Flag("tan"), new Flag("green"))) {
            ByteSlice piece = m.appendTo(line.from(len(line)));
            line = appendAll(line, piece);
        }
        println(string(line));
    }
}
