// A local hides the shared list while it is built, and is then assigned to it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class FontFallbacks {
    static GoSlice<String> fonts = nil(STRING);

    static GoSlice<String> defaults() {
        return strings("serif");
    }

    static void configure(String extra) {
        var fonts = defaults();
        if (!extra.isEmpty()) {
            fonts = append(fonts, extra);
        }
        FontFallbacks.fonts = fonts;
    }

    public static void main(String[] args) {
        configure("emoji");
        println(fonts);
    }
}
