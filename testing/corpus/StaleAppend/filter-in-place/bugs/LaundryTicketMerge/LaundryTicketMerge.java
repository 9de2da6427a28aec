// Two sorted halves should be merged, but the output overwrites tickets of the left half that have not been read yet.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class LaundryTicketMerge {
    static LongSlice merge(LongSlice out, LongSlice left, LongSlice right) {
        while (len(left) > 0 && len(right) > 0) {
            if (left.at(0) <= right.at(0)) {
                out = append(out, left.at(0));
                left = left.from(1);
            } else {
                out = append(out, right.at(0)); // want: StaleAppend
                right = right.from(1);
            }
        }
        out = appendAll(out, left);
        return appendAll(out, right);
    }

    public static void main(String[] args) {
        LongSlice tickets = ints(14, 52, 77, 9, 30, 61);
        int mid = len(tickets) / 2;
        tickets = merge(tickets.to(0), tickets.to(mid), tickets.from(mid)); // want: StaleAppend
        println(tickets);
    }
}
