// The line should carry the status code, but the result of formatting it is dropped in one arm of the switch.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class StatusLine {
    static ByteSlice line(String kind, long code) {
        ByteSlice out = appendAll(make(BYTE, 0, 32), "status=");
        switch (kind) {
            case "text" -> out = appendAll(out, "ok");
            case "code" -> Strconv.appendInt(out, code, 10); // want: DiscardedAppend
            default -> out = append(out, '?');
        }
        return append(out, ';');
    }

    public static void main(String[] args) {
        println(string(line("text", 200)), string(line("code", 404)));
    }
}
