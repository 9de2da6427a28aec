// The write through the pointer comes before the append, and afterwards the pointer is only read.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CloseShiftThenOpen {
    static class Shift {
        long start, end;
    }

    static GoSlice<Shift> handOver(GoSlice<Shift> shifts, long hour) {
        Shift last = shifts.ref(len(shifts) - 1);
        last.end = hour;
        shifts = append(shifts, new Shift());
        shifts.ref(len(shifts) - 1).start = last.end;
        return shifts;
    }

    public static void main(String[] args) {
        GoSlice<Shift> shifts = make(struct(Shift.class), 1);
        shifts = handOver(shifts, 8);
        println(shifts.get(0).end, shifts.get(1).start);
    }
}
