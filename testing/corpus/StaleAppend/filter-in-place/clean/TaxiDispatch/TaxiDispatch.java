// Candidates are filtered in place twice, but in a list gathered for this call alone.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.function.Predicate;

public class TaxiDispatch {
    static class Taxi {
        String plate;
        long seats;
        long distance;
        boolean busy;

        Taxi(String plate, long seats, long distance, boolean busy) {
            this.plate = plate;
            this.seats = seats;
            this.distance = distance;
            this.busy = busy;
        }
    }

    static class Fleet {
        GoSlice<Taxi> taxis;
        GoSlice<String> history = nil(STRING);

        Fleet(GoSlice<Taxi> taxis) {
            this.taxis = taxis;
        }

        String dispatch(long party, boolean urgent) {
            if (party <= 0) {
                return "invalid";
            }
            GoSlice<Taxi> free = nil(pointerTo(Taxi.class));
            for (Taxi cab : taxis) {
                if (!cab.busy) {
                    free = append(free, cab);
                }
            }
            long idle = len(free);
            free = keep(free, t -> t.seats >= party);
            if (urgent) {
                free = keep(free, t -> t.distance < 5);
            }
            if (len(free) == 0) {
                history = append(history, "none of " + Long.toString(idle));
                return "wait";
            }
            Taxi best = free.get(0);
            for (Taxi cab : free.from(1)) {
                if (cab.distance < best.distance) {
                    best = cab;
                }
            }
            best.busy = true;
            history = append(history, best.plate);
            return best.plate;
        }
    }

    static GoSlice<Taxi> keep(GoSlice<Taxi> taxis, Predicate<Taxi> wanted) {
        GoSlice<Taxi> kept = taxis.to(0);
        for (Taxi t : taxis) {
            if (wanted.test(t)) {
                kept = append(kept, t);
            }
        }
        return kept;
    }

    public static void main(String[] args) {
        Fleet f = new Fleet(sliceOf(pointerTo(Taxi.class),
                new Taxi("t1", 4, 2, false),
                new Taxi("t2", 7, 9, false),
                new Taxi("t3", 7, 3, false)));
        println(f.dispatch(6, true), f.dispatch(6, true), f.dispatch(2, false));
        for (Taxi t : f.taxis) {
            println(t.plate, t.busy);
        }
        println(f.history);
    }
}
