// Each checkout should get a different connection, but the busy flag is set on the loop's copy.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ConnectionCheckout {
    static class Conn {
        long id;
        boolean busy;
    }

    static class Pool {
        private StructSlice<Conn> conns = nil(struct(Conn.class));

        void dial() {
            Conn c = new Conn();
            c.id = len(conns);
            conns = append(conns, c);
        }

        long checkout() {
            for (Conn c : conns) {
                if (!c.busy) {
                    c.busy = true; // want: RangeCopyWrite
                    return c.id;
                }
            }
            return -1;
        }

        void checkin(long id) {
            conns.ref(id).busy = false;
        }
    }

    public static void main(String[] args) {
        Pool p = new Pool();
        p.dial();
        p.dial();
        long a = p.checkout();
        long b = p.checkout();
        println(a, b);
        p.checkin(a);
    }
}
