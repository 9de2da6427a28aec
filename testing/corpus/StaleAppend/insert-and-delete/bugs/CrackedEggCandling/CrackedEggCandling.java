// Every cracked egg should be removed, but deleting during the range shifts the next egg past the loop.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CrackedEggCandling {
    static GoSlice<String> candle(GoSlice<String> tray) {
        for (var egg : tray.range()) {
            int i = egg.index();
            switch (egg.value()) {
                case "cracked", "leaking" -> tray = tray.to(i).appendAll(tray.from(i + 1)); // want: StaleAppend
                default -> {}
            }
        }
        return tray;
    }

    public static void main(String[] args) {
        println(candle(strings("brown", "cracked", "leaking", "white", "blue")));
    }
}
