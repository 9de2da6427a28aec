// The buffer is rewound only when its contents were thrown away, and replaced when they were stored.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.ArrayList;
import java.util.List;

public class SentenceGroups {
    static List<GoSlice<String>> sentences(GoSlice<String> words) {
        List<GoSlice<String>> out = new ArrayList<>();
        GoSlice<String> open = nil(STRING);
        for (String w : words) {
            switch (w) {
                case "stop" -> {
                    out.add(open);
                    open = nil(STRING);
                }
                case "oops" -> open = open.to(0);
                default -> open = append(open, w);
            }
        }
        return out;
    }

    public static void main(String[] args) {
        for (var s : sentences(strings("come", "home", "stop", "send", "oops", "bring", "tea", "stop"))) {
            println(s);
        }
    }
}
