// The half that stays is capped where the other half begins, so either hive can grow without touching the other.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class BeehiveSwarmSplit {
    static class Hive {
        LongSlice frames = nil(INT);

        Hive divide() {
            int mid = len(frames) / 2;
            Hive swarm = new Hive();
            swarm.frames = frames.from(mid);
            frames = frames.slice(0, mid, mid);
            return swarm;
        }

        void hang(long frame) {
            frames = append(frames, frame);
        }
    }

    public static void main(String[] args) {
        Hive old = new Hive();
        for (int frame = 1; frame <= 5; frame++) {
            old.hang(frame);
        }
        Hive swarm = old.divide();
        old.hang(6);
        swarm.hang(7);
        println(old.frames, swarm.frames);
    }
}
