// The line is split in two, and only the last part is extended, away from the first.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class HeaderValueSuffix {
    record Header(ByteSlice name, ByteSlice value) {}

    static Header parse(ByteSlice line) {
        int i = Bytes.indexByte(line, ':');
        return new Header(line.to(i), line.from(i + 1));
    }

    public static void main(String[] args) {
        Header h = parse(appendAll(make(BYTE, 0, 64), "Accept:gzip"));
        ByteSlice value = appendAll(h.value(), ",br");
        println(string(h.name()), string(value));
    }
}
