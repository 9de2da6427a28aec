// The writer's methods store what they append and return the writer, so their results can be ignored.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ChainedMarkupWriter {
    static final class Writer {
        private ByteSlice out = nil(BYTE);
        private GoSlice<String> open = nil(STRING);

        Writer text(String s) {
            out = appendAll(out, s);
            return this;
        }

        GoSlice<String> begin(String tag) {
            text("<").text(tag).text(">");
            open = append(open, tag);
            return open;
        }

        void end() {
            int last = len(open) - 1;
            text("</").text(open.get(last)).text(">");
            open = open.to(last);
        }
    }

    public static void main(String[] args) {
        Writer w = new Writer();
        w.begin("ul");
        for (String item : strings("tea", "jam")) {
            println(w.begin("li"));
            w.text(item).end();
        }
        w.end();
        println(string(w.out));
    }
}
