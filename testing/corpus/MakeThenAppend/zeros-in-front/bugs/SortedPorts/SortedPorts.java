// The ports should be listed in order, but the list was made with a length and starts with three zeros.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SortedPorts {
    static LongSlice ports(GoMap<String, Long> services) {
        LongSlice ports = make(INT, len(services)); // want: MakeThenAppend
        for (var service : services) {
            ports = append(ports, service.getValue()); // want: MakeThenAppend
        }
        Slices.sort(ports);
        return ports;
    }

    public static void main(String[] args) {
        GoMap<String, Long> services = makeMap(STRING, INT);
        services.set("web", 80);
        services.set("ssh", 22);
        services.set("dns", 53);
        println(ports(services));
    }
}
