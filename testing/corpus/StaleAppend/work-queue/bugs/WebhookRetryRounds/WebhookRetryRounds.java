// Every failed delivery should be retried once a round, but from the second round the retries overwrite deliveries not yet tried.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class WebhookRetryRounds {
    static class Courier {
        LongSlice delivered = nil(INT);
        LongSlice abandoned = nil(INT);
        GoMap<Long, Long> attempts;

        Courier(GoMap<Long, Long> attempts) {
            this.attempts = attempts;
        }

        boolean drain(LongSlice pending) {
            LongSlice retry = make(INT, 0, 16);
            for (long round = 0; round < 4; round++) {
                if (len(pending) == 0) {
                    return true;
                }
                for (long id : pending) {
                    attempts.add(id, 1);
                    switch ((int) status(id, round)) {
                        case 200 -> delivered = append(delivered, id);
                        case 410 -> abandoned = append(abandoned, id);
                        // Too large: send it as two parts.
                        case 413 -> retry = append(retry, id + 1, id + 2); // want: StaleAppend
                        default -> {
                            if (attempts.at(id) < 3) {
                                retry = append(retry, id); // want: StaleAppend
                            }
                        }
                    }
                }
                pending = retry;
                retry = retry.to(0);
            }
            return false;
        }
    }

    static long status(long id, long round) {
        if (id % 10 == 9) {
            return 410;
        }
        if (round == 0 && id != 10) {
            return 503;
        }
        if (round == 1 && id == 20) {
            return 413;
        }
        return 200;
    }

    public static void main(String[] args) {
        Courier c = new Courier(makeMap(INT, INT));
        boolean done = c.drain(ints(10, 20, 30, 39, 40));
        println(done, c.delivered, c.abandoned);
    }
}
