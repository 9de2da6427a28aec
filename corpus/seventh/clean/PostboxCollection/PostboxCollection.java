// The letters are handed over and the field set to nil, so later letters go to a new array.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PostboxCollection {
    static class Postbox {
        private GoSlice<String> letters = nil(STRING);

        void post(String letter) {
            letters = append(letters, letter);
        }

        GoSlice<String> collect() {
            GoSlice<String> sack = letters;
            letters = nil(STRING);
            return sack;
        }
    }

    public static void main(String[] args) {
        Postbox p = new Postbox();
        p.post("bill");
        p.post("card");
        for (String letter : p.collect()) {
            p.post("re: " + letter);
        }
        println(p.collect());
    }
}
