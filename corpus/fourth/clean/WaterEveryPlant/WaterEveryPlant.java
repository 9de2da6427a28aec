// The loop ranges over pointers, so the mutating method reaches the plants themselves.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class WaterEveryPlant {
    static class Plant {
        long moisture;

        void water(long amount) {
            moisture += amount;
        }
    }

    static class Bed {
        GoSlice<Plant> plants = nil(pointerTo(Plant.class));

        void waterAll() {
            for (Plant p : plants) {
                p.water(5);
            }
        }
    }

    public static void main(String[] args) {
        Bed bed = new Bed();
        bed.plants = append(bed.plants, new Plant());
        bed.waterAll();
        println(bed.plants.get(0).moisture);
    }
}
