// The collected letters are handed over and the box restarts from nil, so later posts cannot touch them.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PillarBoxCollection {
    static class Box {
        GoSlice<String> letters = nil(STRING);

        void post(String letter) { letters = append(letters, letter); }

        GoSlice<String> collect() {
            try {
                return letters;
            } finally {
                letters = nil(STRING);
            }
        }
    }

    public static void main(String[] args) {
        Box b = new Box();
        strings("bill", "card", "form").forEach(b::post);
        var sack = b.collect();
        b.post("note");
        println(sack, b.letters);
    }
}
