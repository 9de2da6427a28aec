// Each timer should fire on its tick, but the grown slot is never put back in the wheel.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TimerWheelSlot {
    static class Wheel {
        private final GoSlice<GoSlice<String>> slots = make(sliceType(STRING), 4);
        private int now;

        void schedule(String name, int delay) {
            var slot = slots.get((now + delay) % len(slots));
            if (!Slices.contains(slot, name)) {
                slot = append(slot, name); // want: DiscardedAppend
            }
        }

        GoSlice<String> tick() {
            now = (now + 1) % len(slots);
            var due = slots.get(now);
            slots.set(now, nil(STRING));
            return due;
        }
    }

    public static void main(String[] args) {
        Wheel w = new Wheel();
        w.schedule("retry", 1);
        w.schedule("expire", 2);
        for (int i = 0; i < 2; i++) {
            println(w.tick());
        }
    }
}
