// The snapshot should keep the text as it was, but typing after a backspace changes its last letter.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class DraftSnapshot {
    static class Editor {
        private ByteSlice text = nil(BYTE);

        void type(String letters) {
            text = appendAll(text, letters); // want: StaleAppend
        }

        void backspace() {
            text = text.to(len(text) - 1);
        }

        ByteSlice snapshot() {
            return text;
        }
    }

    public static void main(String[] args) {
        Editor e = new Editor();
        e.type("cart");
        ByteSlice before = e.snapshot();
        e.backspace();
        e.type("d"); // want: StaleAppend
        println(string(before), string(e.snapshot()));
    }
}
