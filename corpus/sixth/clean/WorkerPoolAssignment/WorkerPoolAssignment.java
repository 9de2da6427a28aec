// The pool holds pointers, so a worker chosen in the loop and kept across growth is still the pool's own.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class WorkerPoolAssignment {
    static class Worker {
        GoSlice<String> jobs = nil(STRING);
        long load;
    }

    static class Pool {
        GoSlice<Worker> workers = nil(pointerTo(Worker.class));

        Worker hire() {
            Worker w = new Worker();
            workers = append(workers, w);
            return w;
        }

        void assign(String job) {
            for (Worker w : workers) {
                if (w.load < 2) {
                    w.jobs = append(w.jobs, job);
                    w.load++;
                    return;
                }
            }
            hire();
            assign(job);
        }
    }

    public static void main(String[] args) {
        Pool p = new Pool();
        Worker lead = p.hire();
        for (String job : strings("a", "b", "c", "d", "e")) {
            p.assign(job);
        }
        lead.jobs = append(lead.jobs, "report");
        for (Worker w : p.workers) {
            println(w.jobs);
        }
    }
}
