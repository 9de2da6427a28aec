// Shearing should update the herd, but the index points into arrays that the herd has outgrown.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class AlpacaFleeceIndexAgain {
    static class Alpaca {
        long fleece;
    }

    public static void main(String[] args) {
        StructSlice<Alpaca> herd = nil(struct(Alpaca.class));
        GoMap<String, Alpaca> byName = makeMap(STRING, pointerTo(Alpaca.class));
        for (String name : strings("Inca", "Misty", "Pablo", "Tuft", "Zed")) {
            herd = herd.append(new Alpaca()); // want: StaleAlias
            byName.set(name, herd.ref(len(herd) - 1)); // want: StaleAlias
        }
        byName.get("Inca").fleece = 3; // want: StaleAlias
        println(herd);
    }
}
