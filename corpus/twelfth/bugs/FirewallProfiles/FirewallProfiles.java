// Two profiles should each open one extra port, but the struct copies share an array and both open 5432.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class FirewallProfiles {
    static class Profile {
        String name = "";
        LongSlice ports = nil(INT);
    }

    public static void main(String[] args) {
        Profile base = new Profile();
        base.ports = ints(22, 53);
        base.ports = append(base.ports, 123);
        Profile web = copyOf(base);
        web.name = "web";
        web.ports = append(web.ports, 443);
        Profile db = copyOf(base);
        db.name = "db";
        db.ports = append(db.ports, 5432); // want: StaleAppend
        println(web.name, web.ports, db.name, db.ports);
    }
}
