// The tape should be split into three words, but the method that stores a word works on a copy of the splitter.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TeleprinterWordSplit {
    static class Splitter {
        ByteSlice tape = nil(BYTE);
        GoSlice<GoString> words = nil(GO_STRING);

        void emit(int start, int end) {
            Splitter s = copyOf(this);
            s.words = append(s.words, string(s.tape.slice(start, end))); // want: DiscardedAppend
        }

        void run() {
            int start = 0;
            while (start < len(tape)) {
                int end = start;
                while (end < len(tape) && tape.at(end) != ' ') {
                    end++;
                }
                emit(start, end); // want: DiscardedAppend
                start = end + 1;
            }
        }
    }

    public static void main(String[] args) {
        Splitter s = new Splitter();
        s.tape = fromString("arriving tuesday stop");
        s.run();
        println(len(s.words), s.words);
    }
}
