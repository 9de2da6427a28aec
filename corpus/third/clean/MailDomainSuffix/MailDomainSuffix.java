// Only the last part of the address is extended, and nothing lies beyond its end.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class MailDomainSuffix {
    record Address(ByteSlice user, ByteSlice host) {}

    static Address parse(ByteSlice text) {
        int i = 0;
        while (text.at(i) != '@') {
            i++;
        }
        return new Address(text.to(i), text.from(i + 1));
    }

    public static void main(String[] args) {
        Address a = parse(fromString("postmaster@intranet"));
        ByteSlice qualified = appendAll(a.host(), ".test");
        println(string(a.user()), string(a.host()), string(qualified));
    }
}
