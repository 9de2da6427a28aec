// The append goes through a pointer to the element, so the slice sees it without a store.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class KennelVisits {
    static class Dog {
        LongSlice visits = nil(INT);
    }

    static void book(GoSlice<Dog> dogs, int i, long day) {
        Dog d = dogs.ref(i);
        d.visits = append(d.visits, day);
    }

    public static void main(String[] args) {
        GoSlice<Dog> dogs = make(struct(Dog.class), 2);
        book(dogs, 1, 4);
        book(dogs, 1, 11);
        println(dogs.get(1).visits);
    }
}
