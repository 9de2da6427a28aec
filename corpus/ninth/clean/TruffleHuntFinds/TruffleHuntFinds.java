// The map holds pointers, so an append to a fetched entry's field needs no store.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TruffleHuntFinds {
    static class Hound {
        LongSlice finds = nil(INT);
    }

    static class Hunt {
        final GoMap<String, Hound> hounds = makeMap(STRING, pointerTo(Hound.class));

        void record(String name, long grams) {
            Hound dog = hounds.get(name);
            if (dog == null) {
                dog = new Hound();
                hounds.set(name, dog);
            }
            dog.finds = append(dog.finds, grams);
        }
    }

    public static void main(String[] args) {
        Hunt h = new Hunt();
        h.record("bella", 40);
        h.record("nero", 15);
        h.record("bella", 65);
        println(h.hounds.get("bella").finds, h.hounds.get("nero").finds);
    }
}
