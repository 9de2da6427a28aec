// The halves should be swapped with a joker after the top half, but the joker replaces the first card of the bottom half.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CutTheDeck {
    public static void main(String[] args) {
        var deck = strings("2", "3", "4", "5", "6", "7");
        int mid = len(deck) / 2;
        var top = deck.to(mid).append("joker"); // want: StaleAppend
        var cut = nil(STRING);
        cut = cut.appendAll(deck.from(mid));
        cut = cut.appendAll(top);
        println(cut);
    }
}
