// The field is rotated by appending its head beyond its tail, which overlaps neither.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ChimneySweepRota {
    static class Rota {
        GoSlice<String> sweeps = append(make(STRING, 0, 8), "bert", "ada", "sid", "flo");

        void advance(int days) {
            int k = days % len(sweeps);
            GoSlice<String> done = sweeps.to(k);
            sweeps = appendAll(sweeps.from(k), done);
            println("resting", done, "next", sweeps);
        }
    }

    public static void main(String[] args) {
        Rota r = new Rota();
        r.advance(1);
        r.advance(6);
        r.advance(3);
    }
}
