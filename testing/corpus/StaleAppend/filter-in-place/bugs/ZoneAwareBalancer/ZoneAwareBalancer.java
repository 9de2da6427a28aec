// Choosing a server should leave the pool alone, but narrowing it to one zone filters the pool's own array.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ZoneAwareBalancer {
    static class Server {
        String name;
        String zone;
        long load;

        Server(String name, String zone, long load) {
            this.name = name;
            this.zone = zone;
            this.load = load;
        }
    }

    static class Pool {
        GoSlice<Server> servers;
        GoSlice<String> history = nil(STRING);

        Pool(GoSlice<Server> servers) {
            this.servers = servers;
        }

        String pick(String zone, long weight) {
            if (len(servers) == 0 || weight <= 0) {
                return "none";
            }
            GoSlice<Server> candidates = servers;
            if (!zone.isEmpty()) {
                GoSlice<Server> local = inZone(candidates, zone); // want: StaleAppend
                if (len(local) > 0) {
                    candidates = local;
                } else {
                    history = append(history, "spill:" + zone);
                }
            }
            Server best = candidates.get(0);
            for (Server s : candidates.from(1)) {
                if (s.load < best.load) {
                    best = s;
                }
            }
            best.load += weight;
            history = append(history, best.name);
            return best.name;
        }
    }

    static GoSlice<Server> inZone(GoSlice<Server> servers, String zone) {
        GoSlice<Server> kept = servers.to(0);
        for (Server s : servers) {
            if (s.zone.equals(zone)) {
                kept = append(kept, s); // want: StaleAppend
            }
        }
        return kept;
    }

    public static void main(String[] args) {
        Pool p = new Pool(sliceOf(pointerTo(Server.class),
                new Server("a1", "east", 0),
                new Server("b1", "west", 1),
                new Server("b2", "west", 2)));
        for (String zone : strings("", "west", "east")) {
            println(p.pick(zone, 1)); // want: StaleAppend
        }
        for (Server s : p.servers) {
            println(s.name, s.load);
        }
        println(p.history);
    }
}
