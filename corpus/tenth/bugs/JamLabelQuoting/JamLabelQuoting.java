// The label should be the quoted text alone, but the size hint became a length and zero bytes come first.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class JamLabelQuoting {
    static class Label {
        ByteSlice out;

        Label(int sizeHint) {
            out = make(BYTE, sizeHint); // want: MakeThenAppend
        }

        void quoted(ByteSlice text) {
            out = append(out, '"'); // want: MakeThenAppend
            for (byte c : text) {
                if (c == '"') {
                    out = append(out, '"');
                }
                out = append(out, c);
            }
            out = append(out, '"');
        }
    }

    public static void main(String[] args) {
        ByteSlice text = fromString("plum");
        Label l = new Label(len(text) + 2);
        l.quoted(text); // want: MakeThenAppend
        Fmt.printf("%q\n", l.out);
    }
}
