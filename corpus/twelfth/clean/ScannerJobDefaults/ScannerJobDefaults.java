// The defaults are a literal that is never reassigned, so adding options to them always copies.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ScannerJobDefaults {
    static final GoSlice<String> DEFAULTS = strings("a4", "300dpi", "grey");

    record Job(GoSlice<String> options) {}

    static Job job(GoSlice<String> extra) {
        return new Job(appendAll(DEFAULTS, extra));
    }

    public static void main(String[] args) {
        Job letter = job(strings("duplex"));
        Job photo = job(strings("glossy"));
        println(letter.options(), photo.options());
    }
}
