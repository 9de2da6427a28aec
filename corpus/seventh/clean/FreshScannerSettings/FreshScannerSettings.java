// Every call builds the defaults anew, so the two extensions have no array in common.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class FreshScannerSettings {
    static GoSlice<String> defaults(boolean colour) {
        var settings = strings("a4", "300dpi");
        if (colour) {
            settings = append(settings, "rgb");
        }
        return settings;
    }

    public static void main(String[] args) {
        var photo = append(defaults(true), "jpeg");
        var letter = append(defaults(true), "pdf");
        println(photo, letter);
    }
}
