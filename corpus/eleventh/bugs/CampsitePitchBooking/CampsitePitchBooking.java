// The first free pitch should be booked, but the nested field is set on the loop's copy.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CampsitePitchBooking {
    static class Booking {
        long nights;
    }

    static class Pitch {
        Booking booking = new Booking();
    }

    public static void main(String[] args) {
        var type = struct(Pitch.class);
        var fields = sliceOf(sliceType(type), make(type, 1), make(type, 2));
        fields.get(0).ref(0).booking.nights = 7;
        search:
        for (var field : fields) {
            for (Pitch p : field) {
                if (p.booking.nights == 0) {
                    p.booking.nights = 2; // want: RangeCopyWrite
                    break search;
                }
            }
        }
        println(fields);
    }
}
