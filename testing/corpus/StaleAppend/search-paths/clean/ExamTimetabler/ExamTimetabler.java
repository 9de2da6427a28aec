// The search pushes and pops one shared slice, and the best assignment is copied into a buffer of its own.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ExamTimetabler {
    static class Solver {
        GoSlice<LongSlice> clashes;
        LongSlice slots = nil(INT);
        LongSlice best = nil(INT);
        long bestDays;

        Solver(GoSlice<LongSlice> clashes, long bestDays) {
            this.clashes = clashes;
            this.bestDays = bestDays;
        }

        void place(long exam, long days) {
            if (days >= bestDays) {
                return;
            }
            if (exam == len(clashes)) {
                best = appendAll(best.to(0), slots);
                bestDays = days;
                return;
            }
            candidates:
            for (long day = days; day >= 0; day--) {
                for (long other : clashes.get(exam)) {
                    if (other < exam && slots.at(other) == day) {
                        continue candidates;
                    }
                }
                slots = append(slots, day);
                place(exam + 1, Math.max(days, day + 1));
                slots = slots.to(len(slots) - 1);
            }
        }
    }

    public static void main(String[] args) {
        Solver s = new Solver(make(sliceType(INT), 5), 99);
        LongSlice pairs = ints(0, 1, 1, 2, 2, 3, 3, 4, 4, 0);
        for (long i = 0; i < len(pairs); i += 2) {
            long a = pairs.at(i);
            long b = pairs.at(i + 1);
            s.clashes.set(a, append(s.clashes.get(a), b));
            s.clashes.set(b, append(s.clashes.get(b), a));
        }
        s.place(0, 0);
        println(s.bestDays, s.best);
    }
}
