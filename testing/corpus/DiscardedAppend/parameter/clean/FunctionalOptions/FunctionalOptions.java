// Each option only extends its parameter, but it returns the result and the loop threads it through.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.List;
import java.util.function.UnaryOperator;

public class FunctionalOptions {
    static UnaryOperator<GoSlice<String>> flag(String name) {
        return line -> line.append(name);
    }

    static GoSlice<String> command(String program, List<UnaryOperator<GoSlice<String>>> options) {
        GoSlice<String> line = append(make(STRING, 0, 8), program);
        for (var option : options) {
            line = option.apply(line);
        }
        return line;
    }

    public static void main(String[] args) {
        var options = List.of(flag("-r"), flag("-v"));
        println(command("cp", options), command("rm", options));
    }
}
