// The walk should list all four ponies, but what is collected on the dam's side is dropped.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PedigreePonyWalk {
    record Pony(String name, Pony sire, Pony dam) {}

    static GoSlice<String> lineage(GoSlice<String> out, Pony p) {
        if (p == null) {
            return out;
        }
        out = append(out, p.name());
        out = lineage(out, p.sire());
        lineage(out, p.dam()); // want: DiscardedAppend
        return out;
    }

    public static void main(String[] args) {
        Pony dam = new Pony("Clover", new Pony("Flint", null, null), null);
        println(lineage(nil(STRING), new Pony("Pip", new Pony("Major", null, null), dam)));
    }
}
