// The refrain is a view of what has already been sung, and the appends that repeat it write only beyond the end.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SeaShantyRefrain {
    static class Song {
        ByteSlice sung = nil(BYTE);

        void sing(String words) {
            sung = appendAll(sung, words);
        }

        void again(int back, int length) {
            ByteSlice refrain = sung.from(len(sung) - back);
            while (length > 0) {
                int n = Math.min(length, len(refrain));
                sung = appendAll(sung, refrain.to(n));
                length -= n;
            }
        }
    }

    public static void main(String[] args) {
        Song s = new Song();
        s.sing("heave ho ");
        s.again(3, 6);
        s.sing("and ");
        s.again(19, 5);
        println(string(s.sung));
    }
}
