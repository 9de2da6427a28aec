// The scanner's scratch buffer is reused for every word, and only strings made from it are kept.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ScratchWordInterner {
    static final class Scanner {
        private ByteSlice scratch = nil(BYTE);
        final GoMap<GoString, Long> ids = makeMap(GO_STRING, INT);
        GoSlice<GoString> words = nil(GO_STRING);

        private ByteSlice text() {
            return scratch;
        }

        void emit() {
            ByteSlice word = text();
            if (len(word) == 0) {
                return;
            }
            if (!ids.has(string(word))) {
                ids.set(string(word), (long) len(words));
                words = append(words, string(word));
            }
            scratch = scratch.to(0);
        }

        void feed(char c) {
            if (c == ' ') {
                emit();
            } else {
                scratch = append(scratch, c);
            }
        }
    }

    public static void main(String[] args) {
        Scanner s = new Scanner();
        String src = "to be or not to be";
        for (int i = 0; i < src.length(); i++) {
            s.feed(src.charAt(i));
        }
        s.emit();
        println(s.words, s.ids.at("not"));
    }
}
