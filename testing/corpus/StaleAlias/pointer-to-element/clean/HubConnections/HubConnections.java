// The guard lets the append run only when there is room, so the pointer to the hub stays valid.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class HubConnections {
    static class Device {
        long links;
    }

    static GoSlice<Device> plug(GoSlice<Device> devices) {
        if (len(devices) == cap(devices)) {
            return devices;
        }
        Device hub = devices.ref(0);
        devices = append(devices, new Device());
        hub.links++;
        return devices;
    }

    public static void main(String[] args) {
        GoSlice<Device> devices = make(struct(Device.class), 1, 3);
        for (int i = 0; i < 4; i++) {
            devices = plug(devices);
        }
        println(len(devices), devices.get(0).links);
    }
}
