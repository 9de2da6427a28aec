// The callback changes its copy only to show a preview, and the lamps are meant to stay as they are.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class DimLampsPreview {
    static class Lamp {
        long level;
    }

    static void preview(GoSlice<Lamp> lamps) {
        lamps.forEach(lamp -> {
            lamp.level /= 2;
            println("would be", lamp.level);
        });
    }

    public static void main(String[] args) {
        GoSlice<Lamp> lamps = make(struct(Lamp.class), 2);
        lamps.ref(1).level = 80;
        preview(lamps);
        println(lamps.get(1).level);
    }
}
