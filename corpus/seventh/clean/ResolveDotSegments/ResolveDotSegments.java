// The stack is popped and pushed in place, and no older version of it is kept.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ResolveDotSegments {
    static GoSlice<String> resolve(GoSlice<String> segments) {
        var stack = nil(STRING);
        for (String s : segments) {
            switch (s) {
                case "." -> {}
                case ".." -> {
                    if (len(stack) > 0) {
                        stack = stack.to(len(stack) - 1);
                    }
                }
                default -> stack = append(stack, s);
            }
        }
        return stack;
    }

    public static void main(String[] args) {
        println(resolve(strings("usr", "lib", "..", ".", "bin", "env")));
    }
}
