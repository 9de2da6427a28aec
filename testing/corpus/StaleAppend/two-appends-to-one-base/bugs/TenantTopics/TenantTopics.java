// Each topic should have its own name, but the prefix is extended after it was clipped and has spare room again.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TenantTopics {
    static final class Tenant {
        private final ByteSlice prefix;

        Tenant(ByteSlice name) {
            this.prefix = Slices.clip(name).append('.');
        }

        ByteSlice topic(String id) {
            return prefix.appendAll(id); // want: StaleAppend
        }
    }

    public static void main(String[] args) {
        var tenant = new Tenant(make(BYTE, 0, 32).appendAll("northwind"));
        ByteSlice in = tenant.topic("rx");
        ByteSlice out = tenant.topic("tx"); // want: StaleAppend
        println(string(in), string(out));
    }
}
