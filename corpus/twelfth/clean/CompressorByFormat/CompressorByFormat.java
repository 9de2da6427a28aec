// Three appends start from the same base, but only one of them runs.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CompressorByFormat {
    static GoSlice<String> command(String format) {
        GoSlice<String> base = append(make(STRING, 0, 8), "pack", "-r");
        GoSlice<String> line = switch (format) {
            case "gz" -> append(base, "--gzip");
            case "xz" -> append(base, "--xz", "-9");
            default -> append(base, "--store");
        };
        println("base", base);
        return append(line, "site");
    }

    public static void main(String[] args) {
        var small = command("xz");
        var plain = command("");
        println(small, plain);
    }
}
