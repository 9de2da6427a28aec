// Every service should be probed once, but removing one shifts the slice that the sweep is walking.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.function.Predicate;

public class DeregisterDuringSweep {
    static class Registry {
        private GoSlice<String> services = nil(STRING);

        void register(String name) {
            services = append(services, name);
        }

        void deregister(String name) {
            int i = Slices.index(services, name);
            if (i >= 0) {
                services = appendAll(services.to(i), services.from(i + 1)); // want: StaleAppend
            }
        }

        void sweep(Predicate<String> healthy) {
            for (String name : services) {
                println("probe", name);
                if (!healthy.test(name)) {
                    deregister(name); // want: StaleAppend
                }
            }
        }
    }

    public static void main(String[] args) {
        Registry r = new Registry();
        strings("ftp", "gopher", "mail", "web").forEach(r::register);
        r.sweep(name -> name.equals("mail") || name.equals("web"));
        println(r.services);
    }
}
