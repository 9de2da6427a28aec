// All scanned words should be kept, but each is a view of the scanner's buffer and they all read as the last one.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ScannerWords {
    static class WordScanner {
        private final ByteSlice input;
        private int pos;
        private ByteSlice word = make(BYTE, 0, 16);

        WordScanner(ByteSlice input) {
            this.input = input;
        }

        boolean scan() {
            word = word.to(0);
            while (pos < len(input) && input.at(pos) != ' ') {
                word = append(word, input.at(pos++)); // want: StaleAppend
            }
            pos++;
            return len(word) > 0;
        }

        ByteSlice word() {
            return word;
        }
    }

    public static void main(String[] args) {
        var scanner = new WordScanner(fromString("red tan sky"));
        GoSlice<ByteSlice> words = nil(sliceType(BYTE));
        while (scanner.scan()) { // want: StaleAppend
            words = append(words, scanner.word()); // want: StaleAppend
        }
        for (ByteSlice w : words) {
            println(string(w));
        }
    }
}
