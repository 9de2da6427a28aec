// A conflict truncates the log onto a new array, so messages in the outbox keep the entries they were sent with.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ReplicatedJournal {
    static class Message {
        long peer;
        LongSlice epochs;

        Message(long peer, LongSlice epochs) {
            this.peer = peer;
            this.epochs = epochs;
        }
    }

    static class Follower {
        LongSlice log = nil(INT);
        StructSlice<Message> outbox = nil(struct(Message.class));
        LongSlice gaps = nil(INT);

        void forward(long peer, long start) {
            if (start >= len(log)) {
                return;
            }
            outbox = append(outbox, new Message(peer, log.from(start)));
        }

        boolean receive(long previous, LongSlice epochs) {
            if (previous > len(log)) {
                gaps = append(gaps, previous);
                return false;
            }
            for (int i = 0; i < len(epochs); i++) {
                long at = previous + i;
                if (at < len(log)) {
                    if (log.at(at) == epochs.at(i)) {
                        continue;
                    }
                    if (log.at(at) > epochs.at(i)) {
                        return false;
                    }
                    log = log.slice(0, at, at);
                }
                log = append(log, epochs.at(i));
            }
            return true;
        }
    }

    public static void main(String[] args) {
        Follower f = new Follower();
        f.receive(0, ints(1, 1, 2));
        f.forward(4, 1);
        f.receive(3, ints(2));
        f.forward(5, 2);
        f.receive(8, ints(3));
        f.receive(2, ints(3, 3));
        for (Message m : f.outbox) {
            println(m.peer, m.epochs);
        }
        println(f.log, f.gaps);
    }
}
