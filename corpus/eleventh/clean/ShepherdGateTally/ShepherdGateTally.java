// Each closure owns the slice it captured, and what it returns is only ever extended past its end.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.function.Function;

public class ShepherdGateTally {
    static Function<String, GoSlice<String>> gate() {
        Ptr<GoSlice<String>> passed = ptr(make(STRING, 0, 8));
        return ewe -> {
            passed.set(append(passed.get(), ewe));
            return passed.get();
        };
    }

    public static void main(String[] args) {
        Function<String, GoSlice<String>> upper = gate(), lower = gate();
        var early = upper.apply("Dot");
        var other = lower.apply("Fay");
        var late = upper.apply("Meg");
        println(early, other, late);
    }
}
