// Each variant is built in a new slice, to which the old variant is only an argument.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ShirtVariants {
    static GoSlice<GoSlice<String>> vary(GoSlice<GoSlice<String>> variants, GoSlice<String> choices) {
        GoSlice<GoSlice<String>> out = nil(sliceType(STRING));
        for (String choice : choices) {
            for (int i = 0; i < len(variants); i++) {
                GoSlice<String> variant = make(STRING, 0, 8);
                variant = appendAll(variant, variants.get(i));
                variant = append(variant, choice);
                out = append(out, variant);
            }
        }
        return out;
    }

    public static void main(String[] args) {
        var variants = sliceOf(sliceType(STRING), strings("shirt"));
        variants = vary(variants, strings("s", "m"));
        variants = vary(variants, strings("red", "blue"));
        println(variants);
    }
}
