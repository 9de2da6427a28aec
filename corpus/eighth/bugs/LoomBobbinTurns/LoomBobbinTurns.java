// Each pass should take the next thread from every bobbin, but the helper advances the loop's copy and the first threads repeat.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class LoomBobbinTurns {
    static class Bobbin {
        GoSlice<String> threads;

        Bobbin(GoSlice<String> threads) {
            this.threads = threads;
        }
    }

    static String take(Bobbin b) {
        String first = b.threads.get(0);
        b.threads = b.threads.from(1);
        return first;
    }

    static GoSlice<String> weave(StructSlice<Bobbin> bobbins, int passes) {
        GoSlice<String> cloth = nil(STRING);
        for (; passes > 0; passes--) {
            for (Bobbin b : bobbins) {
                cloth = append(cloth, take(b)); // want: RangeCopyWrite
            }
        }
        return cloth;
    }

    public static void main(String[] args) {
        var bobbins = sliceOf(struct(Bobbin.class), new Bobbin(strings("red", "pink")), new Bobbin(strings("navy", "sky")));
        println(weave(bobbins, 2));
    }
}
