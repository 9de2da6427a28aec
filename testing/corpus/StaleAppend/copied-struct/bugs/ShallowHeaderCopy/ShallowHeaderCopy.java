// The retry should have headers of its own, but the copied map shares its value slices with the original.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.HashMap;
import java.util.Map;

public class ShallowHeaderCopy {
    static void add(Map<String, GoSlice<String>> headers, String name, String value) {
        headers.put(name, append(headers.getOrDefault(name, nil(STRING)), value)); // want: StaleAppend
    }

    public static void main(String[] args) {
        Map<String, GoSlice<String>> request = new HashMap<>();
        for (String hop : strings("edge", "lb", "mesh")) {
            add(request, "via", hop);
        }
        Map<String, GoSlice<String>> retry = new HashMap<>(request);
        add(request, "via", "east");
        add(retry, "via", "west"); // want: StaleAppend
        println(request.get("via"), retry.get("via"));
    }
}
