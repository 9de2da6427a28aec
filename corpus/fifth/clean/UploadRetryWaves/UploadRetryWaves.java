// The two buffers change places after each wave, so retries never land in the slice being read.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class UploadRetryWaves {
    static class Uploader {
        LongSlice stored = nil(INT);
        LongSlice refused = nil(INT);
        GoMap<Long, Long> attempts;

        Uploader(GoMap<Long, Long> attempts) {
            this.attempts = attempts;
        }

        boolean drain(LongSlice parts) {
            LongSlice pending = Slices.clone(parts);
            LongSlice retry = make(INT, 0, 16);
            for (long wave = 0; wave < 4; wave++) {
                if (len(pending) == 0) {
                    return true;
                }
                for (long part : pending) {
                    attempts.add(part, 1);
                    switch ((int) status(part, wave)) {
                        case 200 -> stored = append(stored, part);
                        case 403 -> refused = append(refused, part);
                        case 413 -> retry = append(retry, part + 1, part + 2);
                        default -> {
                            if (attempts.at(part) < 3) {
                                retry = append(retry, part);
                            }
                        }
                    }
                }
                LongSlice spent = pending;
                pending = retry;
                retry = spent.to(0);
            }
            return false;
        }
    }

    static long status(long part, long wave) {
        if (part % 10 == 9) {
            return 403;
        }
        if (wave == 0 && part != 10) {
            return 503;
        }
        if (wave == 1 && part == 20) {
            return 413;
        }
        return 200;
    }

    public static void main(String[] args) {
        Uploader u = new Uploader(makeMap(INT, INT));
        LongSlice parts = ints(10, 20, 30, 39, 40);
        boolean done = u.drain(parts);
        println(done, parts, u.stored, u.refused);
    }
}
