// The helper appends through a pointer to the caller's slice, so the caller sees every problem.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ProblemsByPointer {
    static void require(Ptr<GoSlice<String>> problems, String name, String value) {
        if (value.isEmpty()) {
            problems.set(append(problems.get(), name));
        }
    }

    public static void main(String[] args) {
        Ptr<GoSlice<String>> problems = ptr(make(STRING, 0, 4));
        require(problems, "city", "");
        require(problems, "street", "High St");
        require(problems, "zip", "");
        println(problems.get());
    }
}
