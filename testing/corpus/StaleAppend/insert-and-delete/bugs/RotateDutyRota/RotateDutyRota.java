// The first name should move to the end of the rota, but the shift overwrites the saved head and a name is lost.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class RotateDutyRota {
    static GoSlice<String> rotate(GoSlice<String> rota) {
        GoSlice<String> head = rota.to(1);
        rota = appendAll(rota.to(0), rota.from(1)); // want: StaleAppend
        return appendAll(rota, head);
    }

    public static void main(String[] args) {
        println(rotate(strings("kim", "lou", "max")));
    }
}
