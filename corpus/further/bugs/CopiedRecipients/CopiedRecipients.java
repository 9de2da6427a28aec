// The urgent mail should go to the pager too, but the extended copy that the method returns is ignored.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CopiedRecipients {
    record Mail(GoSlice<String> recipients) {
        Mail cc(String address) {
            return new Mail(append(Slices.clip(recipients), address));
        }
    }

    static Mail compose(boolean urgent) {
        Mail mail = new Mail(strings("team"));
        if (urgent) {
            mail.cc("pager"); // want: DiscardedAppend
        }
        return mail;
    }

    public static void main(String[] args) {
        println(compose(true).recipients());
    }
}
