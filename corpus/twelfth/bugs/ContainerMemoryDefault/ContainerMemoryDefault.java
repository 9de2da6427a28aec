// Containers without a memory limit should get the default, but it is set in a nested struct of the loop's copy.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ContainerMemoryDefault {
    static class Limits {
        long memory;
    }

    static class Container {
        Limits limits = new Limits();
    }

    public static void main(String[] args) {
        GoSlice<Container> containers = make(struct(Container.class), 2);
        containers.ref(0).limits.memory = 512;
        for (var c : containers) {
            if (c.limits.memory == 0) {
                c.limits.memory = 128; // want: RangeCopyWrite
            }
        }
        println(containers.get(0).limits.memory, containers.get(1).limits.memory);
    }
}
