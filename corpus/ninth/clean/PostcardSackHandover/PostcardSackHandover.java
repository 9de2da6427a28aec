// Taking the batch hands over its array, and the sack starts again on a new one.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PostcardSackHandover {
    static class Sack {
        GoSlice<String> cards = nil(STRING);

        boolean add(String card) {
            cards = append(cards, card);
            return len(cards) == 2;
        }

        GoSlice<String> take() {
            GoSlice<String> full = cards;
            cards = make(STRING, 0, cap(full));
            return full;
        }
    }

    public static void main(String[] args) {
        Sack s = new Sack();
        GoSlice<GoSlice<String>> sent = nil(sliceType(STRING));
        for (String card : strings("pier", "abbey", "moor", "quay", "fell")) {
            if (s.add(card)) {
                sent = append(sent, s.take());
            }
        }
        println(sent, s.cards);
    }
}
