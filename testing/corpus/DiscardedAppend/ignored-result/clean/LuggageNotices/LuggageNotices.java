// Each append is the value of a switch arm, and that value is returned.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class LuggageNotices {
    static GoSlice<String> notices(int bags) {
        GoSlice<String> notices = strings("keep your tag");
        return switch (bags) {
            case 0 -> notices.append("hand luggage only");
            case 1 -> notices;
            default -> {
                notices = notices.append("extra fee");
                yield notices.append("use desk 4");
            }
        };
    }

    public static void main(String[] args) {
        println(notices(0), notices(1), notices(3));
    }
}
