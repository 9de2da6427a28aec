// The parser saves its output's header and restores it on failure, and what the failed attempt added is not looked at again.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.function.Supplier;

public class SpeculativeParseRewind {
    static class Parser {
        private final String src = "abacab";
        private int pos;
        private GoSlice<String> out = make(STRING, 0, 8);

        boolean eat(String word) {
            if (!src.startsWith(word, pos)) {
                return false;
            }
            pos += word.length();
            out = append(out, word);
            return true;
        }

        boolean attempt(Supplier<Boolean> rule) {
            int savedPos = pos;
            GoSlice<String> savedOut = out;
            if (rule.get()) {
                return true;
            }
            pos = savedPos;
            out = savedOut;
            return false;
        }
    }

    public static void main(String[] args) {
        Parser p = new Parser();
        while (p.pos < p.src.length()) {
            if (!p.attempt(() -> p.eat("a") && p.eat("b"))) {
                p.eat("ac");
            }
        }
        println(p.out);
    }
}
