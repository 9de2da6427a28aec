// The winner should be the ticket taken out, but it is read after the delete has shifted the next ticket into its place.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class RaffleWinner {
    record Draw<T>(T winner, GoSlice<T> rest) {}

    static <T> Draw<T> draw(GoSlice<T> tickets, int i) {
        GoSlice<T> rest = appendAll(tickets.to(i), tickets.from(i + 1)); // want: StaleAppend
        return new Draw<>(tickets.get(i), rest);
    }

    public static void main(String[] args) {
        var result = draw(strings("red", "blue", "pink", "grey"), 1);
        println(result.winner(), result.rest());
    }
}
