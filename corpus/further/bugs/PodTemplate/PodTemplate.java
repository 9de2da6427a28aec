// Each pod should get its own role, but copies of the template share its environment array and both become workers.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PodTemplate {
    static class Pod {
        GoSlice<String> env = nil(STRING);
    }

    public static void main(String[] args) {
        Pod template = new Pod();
        for (String entry : strings("TZ=UTC", "LANG=C", "LOG=1")) {
            template.env = append(template.env, entry);
        }
        GoSlice<Pod> pods = sliceOf(struct(Pod.class), template, template);
        Pod leader = pods.ref(0), worker = pods.ref(1);
        leader.env = append(leader.env, "ROLE=leader");
        worker.env = append(worker.env, "ROLE=worker"); // want: StaleAppend
        println(leader.env, worker.env);
    }
}
