// A message in the outbox should carry the entries it was sent with, but resolving a conflict rewrites them.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class RaftConflictTruncate {
    static class Message {
        long peer;
        LongSlice terms;

        Message(long peer, LongSlice terms) {
            this.peer = peer;
            this.terms = terms;
        }
    }

    static class Replica {
        LongSlice log = nil(INT);
        StructSlice<Message> outbox = nil(struct(Message.class));
        LongSlice rejected = nil(INT);
        long commit;

        void send(long peer, long start) {
            if (start >= len(log)) {
                return;
            }
            outbox = append(outbox, new Message(peer, log.from(start)));
        }

        boolean receive(long previous, LongSlice terms) {
            if (previous > len(log)) {
                rejected = append(rejected, previous);
                return false;
            }
            for (int i = 0; i < len(terms); i++) {
                long at = previous + i;
                if (at >= len(log)) {
                    log = appendAll(log, terms.from(i));
                    break;
                }
                if (log.at(at) == terms.at(i)) {
                    continue;
                }
                if (at < commit) {
                    rejected = append(rejected, at);
                    return false;
                }
                log = appendAll(log.to(at), terms.from(i)); // want: StaleAppend
                break;
            }
            commit = Math.max(commit, previous);
            return true;
        }
    }

    public static void main(String[] args) {
        Replica r = new Replica();
        r.receive(0, ints(1, 1, 2, 2));
        r.send(7, 1);
        r.receive(9, ints(3));
        r.receive(2, ints(3, 3)); // want: StaleAppend
        for (Message m : r.outbox) {
            println(m.peer, m.terms);
        }
        println(r.log, r.rejected);
    }
}
