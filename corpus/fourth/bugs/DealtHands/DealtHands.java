// Drawing should add a card to the first hand only, but it replaces the first card of the second hand.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class DealtHands {
    static class Player {
        LongSlice hand;

        Player(LongSlice hand) {
            this.hand = hand;
        }

        void draw(long card) {
            hand = append(hand, card); // want: StaleAppend
        }
    }

    public static void main(String[] args) {
        LongSlice deck = ints(2, 9, 5, 7, 13);
        Player north = new Player(deck.slice(0, 2));
        Player south = new Player(deck.slice(2, 4));
        north.draw(deck.at(4)); // want: StaleAppend
        println(north.hand, south.hand);
    }
}
