// The preview should be shortened and the subject left whole, but the dots land in the middle of the subject.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SubjectEllipsis {
    static ByteSlice shorten(ByteSlice text, int max) {
        if (len(text) <= max) {
            return text;
        }
        return appendAll(text.to(max - 3), "..."); // want: StaleAppend
    }

    public static void main(String[] args) {
        ByteSlice subject = fromString("minutes of the spring meeting");
        ByteSlice preview = shorten(subject, 10); // want: StaleAppend
        println(string(preview));
        println(string(subject));
    }
}
