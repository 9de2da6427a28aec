// The capacity is reserved for all three cars, so the pointer to the first survives both appends.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class EngineAndTwoWagons {
    static class Car {
        long pulls;
    }

    public static void main(String[] args) {
        GoSlice<Car> train = make(struct(Car.class), 0, 3);
        train = append(train, new Car());
        Car engine = train.ref(0);
        train = append(train, new Car());
        train = append(train, new Car());
        engine.pulls = len(train) - 1;
        println(train.get(0).pulls);
    }
}
