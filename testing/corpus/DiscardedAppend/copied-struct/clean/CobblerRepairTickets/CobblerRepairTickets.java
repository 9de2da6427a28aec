// The struct is copied out of the map and extended, and a deferred store puts it back.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CobblerRepairTickets {
    static class Ticket {
        GoSlice<String> jobs = nil(STRING);
    }

    static final GoMap<String, Ticket> tickets = makeMap(STRING, struct(Ticket.class));

    static void add(String owner, String job) {
        Ticket t = tickets.get(owner);
        try {
            t.jobs = append(t.jobs, job);
            if (job.equals("sole")) {
                t.jobs = append(t.jobs, "stitch");
            }
        } finally {
            tickets.set(owner, t);
        }
    }

    public static void main(String[] args) {
        add("Wren", "heel");
        add("Wren", "sole");
        println(tickets);
    }
}
