// Each node should list the others as its peers, but the head is capped at the whole length and the join shifts the nodes.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ReplicaPeers {
    static void announce(GoSlice<String> nodes) {
        int i = 0;
        do {
            String self = nodes.get(i);
            var peers = Go.appendAll(nodes.slice(0, i, len(nodes)), nodes.from(i + 1)); // want: StaleAppend
            println(self, peers);
        } while (++i < len(nodes));
    }

    public static void main(String[] args) {
        announce(strings("n1", "n2", "n3"));
    }
}
