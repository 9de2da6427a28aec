// The ring should be straightened to 3 4 5 6, but moving the old tickets to the front destroys the new ones.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class LaundretteTicketRing {
    static class Ring {
        LongSlice slots = make(INT, 4);
        int head;

        void put(long ticket) {
            slots.set(head, ticket);
            head = (head + 1) % len(slots);
        }

        void straighten() {
            LongSlice newer = slots.to(head);
            slots = appendAll(slots.to(0), slots.from(head)); // want: StaleAppend
            slots = appendAll(slots, newer);
            head = 0;
        }
    }

    public static void main(String[] args) {
        Ring r = new Ring();
        for (long ticket = 1; ticket <= 6; ticket++) {
            r.put(ticket);
        }
        r.straighten();
        println(r.slots);
    }
}
