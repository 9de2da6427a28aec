// The parent should count both the call and the child, but the second write uses the pointer from before the append.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ForkProcess {
    static class Task {
        long calls, children;
    }

    static GoSlice<Task> fork(GoSlice<Task> table, int pid) {
        if (pid >= len(table)) {
            return table;
        }
        Task parent = table.ref(pid);
        parent.calls++;
        table = Go.append(table, new Task()); // want: StaleAlias
        parent.children++; // want: StaleAlias
        return table;
    }

    public static void main(String[] args) {
        GoSlice<Task> table = sliceOf(struct(Task.class), new Task());
        table = fork(table, 0);
        println(len(table), table.get(0).calls, table.get(0).children);
    }
}
