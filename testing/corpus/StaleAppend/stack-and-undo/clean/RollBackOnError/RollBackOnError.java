// A failed record is cut off again by restoring the saved header, whose own elements no append touches.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class RollBackOnError {
    private ByteSlice out = make(BYTE, 0, 32);

    void digits(String text) {
        for (char c : text.toCharArray()) {
            if (c < '0' || c > '9') {
                throw new IllegalArgumentException(text);
            }
            out = append(out, c);
        }
    }

    void write(String text) {
        ByteSlice saved = out;
        try {
            digits(text);
            out = append(out, ';');
        } catch (IllegalArgumentException e) {
            out = append(saved, '?', ';');
        }
    }

    public static void main(String[] args) {
        var w = new RollBackOnError();
        strings("12", "34x", "5").forEach(w::write);
        println(string(w.out));
    }
}
