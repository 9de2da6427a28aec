// Two fields swap buffers, so chores queued during a round never land in the list being run.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class WindmillChoreRounds {
    static class Mill {
        LongSlice queued = nil(INT);
        private LongSlice spare = nil(INT);

        void queue(long sacks) {
            queued = append(queued, sacks);
        }

        void round() {
            LongSlice running = queued;
            queued = spare.to(0);
            for (long sacks : running) {
                if (sacks > 1) {
                    queue(sacks / 2);
                    queue(sacks - sacks / 2);
                }
            }
            println("ran", running);
            spare = running;
        }
    }

    public static void main(String[] args) {
        Mill m = new Mill();
        m.queue(6);
        while (len(m.queued) > 0) {
            m.round();
        }
    }
}
