// The outer header is saved and restored around a block, whose declarations only ever go beyond its end.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PantomimeCastScopes {
    static class Stage {
        GoSlice<String> script = strings("dame", "{", "cow", "{", "giant", "}", "}", "{", "fairy", "}", "jack");
        int pos;
        GoSlice<String> cast = make(STRING, 0, 8);

        void block() {
            GoSlice<String> outer = cast;
            while (pos < len(script)) {
                String word = script.get(pos);
                pos++;
                if (word.equals("}")) {
                    break;
                } else if (word.equals("{")) {
                    block();
                } else {
                    cast = append(cast, word);
                }
            }
            println(outer, cast.from(len(outer)));
            cast = outer;
        }
    }

    public static void main(String[] args) {
        new Stage().block();
    }
}
