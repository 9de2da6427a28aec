// A node should gossip to the other members, but leaving itself out shifts the cluster's own list.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class GossipTargets {
    static GoSlice<String> except(GoSlice<String> members, String self) {
        for (int i = 0; i < len(members); i++) {
            if (members.get(i).equals(self)) {
                return appendAll(members.to(i), members.from(i + 1)); // want: StaleAppend
            }
        }
        return members;
    }

    public static void main(String[] args) {
        GoSlice<String> members = strings("n1", "n2", "n3");
        println("gossip to", except(members, "n1")); // want: StaleAppend
        println("cluster", members);
    }
}
