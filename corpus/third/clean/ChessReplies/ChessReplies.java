// Both lines extend one opening in the same slot, but the first is printed before the second is made.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ChessReplies {
    public static void main(String[] args) {
        GoSlice<String> opening = strings("e4", "e5");
        opening = append(opening, "Nf3");
        GoSlice<String> quiet = append(opening, "d6");
        println(quiet);
        GoSlice<String> sharp = append(opening, "f5");
        println(sharp, opening, len(quiet));
    }
}
