// The loop ranges over pointers, so writing through the loop variable changes the workers themselves.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class WakeWorkers {
    static class Worker {
        long wakeups;
    }

    static class Pool {
        private GoSlice<Worker> workers = nil(pointerTo(Worker.class));

        void wakeAll() {
            for (Worker w : workers) {
                w.wakeups++;
            }
        }
    }

    public static void main(String[] args) {
        Pool pool = new Pool();
        pool.workers = append(pool.workers, new Worker());
        pool.wakeAll();
        println(pool.workers.get(0).wakeups);
    }
}
