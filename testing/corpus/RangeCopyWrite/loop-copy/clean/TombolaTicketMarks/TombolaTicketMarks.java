// The method is called on the loop's copy, but it writes through a slice that the copy shares with the element.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TombolaTicketMarks {
    static class Ticket {
        LongSlice numbers = nil(INT);

        void cross(long drawn) {
            int i = Slices.index(numbers, drawn);
            if (i >= 0) {
                numbers.set(i, -drawn);
            }
        }
    }

    static void call(StructSlice<Ticket> tickets, long drawn) {
        for (Ticket t : tickets) {
            t.cross(drawn);
        }
    }

    public static void main(String[] args) {
        StructSlice<Ticket> tickets = make(struct(Ticket.class), 2);
        tickets.ref(0).numbers = ints(4, 17, 30);
        tickets.ref(1).numbers = ints(17, 21);
        call(tickets, 17);
        println(tickets.get(0).numbers, tickets.get(1).numbers);
    }
}
