// The loop ranges over pointers, so the mutating method reaches the real scooters.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ChargeEveryScooter {
    static class Scooter {
        long charge;

        void topUp(long amount) {
            charge = Math.min(100, charge + amount);
        }
    }

    static void chargeAll(GoSlice<Scooter> fleet) {
        for (Scooter s : fleet) {
            s.topUp(60);
        }
    }

    public static void main(String[] args) {
        GoSlice<Scooter> fleet = sliceOf(pointerTo(Scooter.class), new Scooter(), new Scooter());
        fleet.get(1).charge = 70;
        chargeAll(fleet);
        println(fleet.get(0).charge, fleet.get(1).charge);
    }
}
