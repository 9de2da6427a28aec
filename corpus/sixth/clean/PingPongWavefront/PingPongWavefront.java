// The two buffers trade places at each step, so the one being refilled is never the one being read.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PingPongWavefront {
    static class Wave {
        LongSlice front = make(INT, 0, 16);
        private LongSlice back = make(INT, 0, 16);

        void emit(long id) {
            back = append(back, id);
        }

        void flip() {
            LongSlice old = front;
            front = back;
            back = old.to(0);
        }

        void step() {
            for (long id : front) {
                emit(2 * id);
                emit(2 * id + 1);
            }
            flip();
        }
    }

    public static void main(String[] args) {
        Wave w = new Wave();
        w.emit(1);
        w.flip();
        for (int i = 0; i < 3; i++) {
            w.step();
            println(w.front);
        }
    }
}
