// The search should be limited to free cabins, but the builder's result is ignored and the condition is lost.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SaunaBookingQuery {
    record Query(String table, GoSlice<String> conditions) {
        Query where(String condition) {
            return new Query(table, append(Slices.clip(conditions), condition));
        }
    }

    static Query search(String day, boolean freeOnly) {
        Query q = new Query("cabins", nil(STRING)).where("day=" + day);
        if (freeOnly) {
            q.where("booked=0"); // want: DiscardedAppend
        }
        return q;
    }

    public static void main(String[] args) {
        Query q = search("sat", true);
        println(q.table(), q.conditions());
    }
}
