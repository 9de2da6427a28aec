// The first slide is saved as a value before the others shift over it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CarouselAdvance {
    static GoSlice<String> advance(GoSlice<String> slides) {
        String first = slides.get(0);
        slides = appendAll(slides.to(0), slides.from(1));
        return append(slides, first);
    }

    public static void main(String[] args) {
        var slides = strings("sea", "hill", "town");
        slides = advance(slides);
        slides = advance(slides);
        println(slides);
    }
}
