// The helper appends through a pointer to the slice, so the caller sees every problem.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CarouselSafetyChecks {
    static void check(Ptr<GoSlice<String>> problems, String part, long worn, long limit) {
        if (worn > limit) {
            problems.set(append(problems.get(), part));
        }
    }

    static GoSlice<String> inspect(LongSlice horses) {
        Ptr<GoSlice<String>> problems = ptr(nil(STRING));
        check(problems, "brake", 7, 5);
        for (int i = 0; i < len(horses); i++) {
            check(problems, "horse" + i, horses.at(i), 3);
        }
        return problems.get();
    }

    public static void main(String[] args) {
        println(inspect(ints(1, 4, 2, 9)));
    }
}
