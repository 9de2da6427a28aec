// The loop's copy is redacted on purpose before it is shown, and the stored passwords stay intact.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SpeakeasyGuestListing {
    static class Guest {
        String name, password;

        Guest(String name, String password) {
            this.name = name;
            this.password = password;
        }

        void redact() {
            password = "***";
        }
    }

    record Door(StructSlice<Guest> guests) {
        void list() {
            for (Guest g : guests) {
                g.redact();
                println(g);
            }
        }
    }

    public static void main(String[] args) {
        Door d = new Door(sliceOf(struct(Guest.class), new Guest("mae", "swordfish"), new Guest("lou", "juniper")));
        d.list();
        println(d.guests().get(0).password.equals("swordfish"));
    }
}
