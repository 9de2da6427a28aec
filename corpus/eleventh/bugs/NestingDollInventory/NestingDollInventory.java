// Every doll should be listed, but the recursive call's longer list is thrown away.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class NestingDollInventory {
    record Doll(String paint, Doll inner) {}

    static GoSlice<String> list(Doll d, GoSlice<String> seen) {
        if (d == null) {
            return seen;
        }
        seen = append(seen, d.paint());
        list(d.inner(), seen); // want: DiscardedAppend
        return seen;
    }

    public static void main(String[] args) {
        println(list(new Doll("red", new Doll("gold", new Doll("blue", null))), nil(STRING)));
    }
}
