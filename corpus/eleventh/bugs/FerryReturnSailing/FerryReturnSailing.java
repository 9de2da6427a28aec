// The return sailing should have its own cargo list, but the struct copy shares it and the outward hay becomes wool.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class FerryReturnSailing {
    static class Hold {
        GoSlice<String> cargo = nil(STRING);
    }

    static class Sailing {
        long hour;
        Hold hold = new Hold();
    }

    public static void main(String[] args) {
        Sailing outward = new Sailing();
        for (String c : strings("mail", "milk", "gas")) {
            outward.hold.cargo = append(outward.hold.cargo, c);
        }
        Sailing back = copyOf(outward);
        back.hour = 17;
        outward.hold.cargo = append(outward.hold.cargo, "hay");
        back.hold.cargo = append(back.hold.cargo, "wool"); // want: StaleAppend
        println(outward, back);
    }
}
