// The loop goes by index, rereads the length and stays on the same index after a delete.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SkipSpamInPlace {
    public static void main(String[] args) {
        GoSlice<String> inbox = strings("spam", "spam", "bill", "spam", "card");
        int i = 0;
        while (i < len(inbox)) {
            if (inbox.get(i).equals("spam")) {
                inbox = inbox.to(i).appendAll(inbox.from(i + 1));
            } else {
                i++;
            }
        }
        println(inbox);
    }
}
