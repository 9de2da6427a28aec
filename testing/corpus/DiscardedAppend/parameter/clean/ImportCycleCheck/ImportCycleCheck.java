// The recursion's appends are never returned, because the trail only matters to the calls below.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ImportCycleCheck {
    static boolean cyclic(LongSlice imports, long module, LongSlice trail) {
        if (module < 0) {
            return false;
        }
        if (Slices.contains(trail, module)) {
            return true;
        }
        trail = append(trail, module);
        return cyclic(imports, imports.at(module), trail);
    }

    public static void main(String[] args) {
        LongSlice imports = ints(1, 2, 0, -1);
        println(cyclic(imports, 0, nil(INT)), cyclic(imports, 3, nil(INT)));
    }
}
