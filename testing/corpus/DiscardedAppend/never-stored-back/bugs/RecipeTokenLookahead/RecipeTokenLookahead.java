// Peeking should keep the scanned words for next, but they go into a local copy of the lookahead and are skipped.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class RecipeTokenLookahead {
    static class Lexer {
        GoSlice<String> input = nil(STRING), ahead = nil(STRING);

        String scan() {
            String word = input.get(0);
            input = input.from(1);
            return word;
        }

        String peek(int k) {
            GoSlice<String> ahead = this.ahead;
            while (len(ahead) <= k) {
                ahead = append(ahead, scan()); // want: DiscardedAppend
            }
            return ahead.get(k);
        }

        String next() {
            if (len(ahead) == 0) {
                return scan();
            }
            String word = ahead.get(0);
            ahead = ahead.from(1);
            return word;
        }
    }

    public static void main(String[] args) {
        Lexer l = new Lexer();
        l.input = strings("2", "cups", "flour");
        println("unit", l.peek(1));
        println("amount", l.next());
    }
}
