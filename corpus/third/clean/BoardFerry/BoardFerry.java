// The append goes through a pointer to the element, so the ferry itself gains the car.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class BoardFerry {
    static class Ferry {
        long lanes;
        GoSlice<String> cars = nil(STRING);
    }

    static boolean board(GoSlice<Ferry> fleet, int i, String car) {
        Ferry f = fleet.ref(i);
        if (len(f.cars) >= f.lanes) {
            return false;
        }
        f.cars = append(f.cars, car);
        return true;
    }

    public static void main(String[] args) {
        GoSlice<Ferry> fleet = make(struct(Ferry.class), 1);
        fleet.ref(0).lanes = 1;
        boolean van = board(fleet, 0, "van");
        boolean bus = board(fleet, 0, "bus");
        println(van, bus, fleet.get(0).cars);
    }
}
