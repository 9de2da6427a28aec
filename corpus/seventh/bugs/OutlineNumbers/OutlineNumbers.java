// Every section should keep its own number, but 1.1.1.1 is stored with the last digit of its sibling.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class OutlineNumbers {
    static final GoMap<String, LongSlice> numbers = makeMap(STRING, sliceType(INT));
    static final GoMap<String, GoSlice<String>> subsections = makeMap(STRING, sliceType(STRING));

    static void number(String section, LongSlice position) {
        numbers.set(section, position); // want: StaleAppend
        for (var sub : subsections.get(section).range()) {
            number(sub.value(), append(position, sub.index() + 1)); // want: StaleAppend
        }
    }

    public static void main(String[] args) {
        subsections.set("book", strings("part"));
        subsections.set("part", strings("chapter"));
        subsections.set("chapter", strings("topic"));
        subsections.set("topic", strings("proof", "remark"));
        number("book", nil(INT));
        println(numbers.get("proof"), numbers.get("remark"));
    }
}
