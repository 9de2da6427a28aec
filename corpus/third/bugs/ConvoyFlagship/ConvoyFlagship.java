// The flagship should count its new escort, but the elements are values and its pointer is left in the old array.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ConvoyFlagship {
    static class Ship {
        long escorts;

        void addEscort() {
            escorts++;
        }
    }

    public static void main(String[] args) {
        GoSlice<Ship> convoy = make(struct(Ship.class), 1);
        Ship flagship = convoy.ref(0);
        try {
            convoy = convoy.append(new Ship()); // want: StaleAlias
        } finally {
            flagship.addEscort(); // want: StaleAlias
        }
        println(len(convoy), convoy.get(0).escorts);
    }
}
