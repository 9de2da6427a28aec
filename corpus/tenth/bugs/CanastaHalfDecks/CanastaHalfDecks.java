// North should draw a joker and south keep its cards, but the joker replaces the first card of south's half.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CanastaHalfDecks {
    static class Player {
        GoSlice<String> hand = nil(STRING);

        void draw(String card) {
            hand = append(hand, card); // want: StaleAppend
        }
    }

    static void deal(GoSlice<String> deck, Player a, Player b) {
        int half = (len(deck) + 1) / 2;
        a.hand = deck.to(half);
        b.hand = deck.from(half);
    }

    public static void main(String[] args) {
        Player north = new Player(), south = new Player();
        deal(strings("4c", "9d", "Qh", "Ks", "7h", "Ad"), north, south);
        north.draw("joker"); // want: StaleAppend
        println(north.hand, south.hand);
    }
}
