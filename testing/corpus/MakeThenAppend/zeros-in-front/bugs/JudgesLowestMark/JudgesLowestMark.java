// The lowest mark should be 7, but the constructor gives the list a length and its zeros count as marks.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class JudgesLowestMark {
    static class Panel {
        LongSlice marks;

        Panel(int judges) {
            marks = make(INT, judges); // want: MakeThenAppend
        }

        void award(long mark) {
            marks = append(marks, mark); // want: MakeThenAppend
        }
    }

    public static void main(String[] args) {
        Panel p = new Panel(2);
        p.award(9);
        p.award(7);
        println("lowest", Slices.min(p.marks));
    }
}
