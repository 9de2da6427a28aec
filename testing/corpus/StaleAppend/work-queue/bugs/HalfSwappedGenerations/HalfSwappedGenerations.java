// Each cell should divide in two, but the flip leaves both buffers on one array and the children overwrite their parents.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class HalfSwappedGenerations {
    static class Colony {
        LongSlice front = nil(INT);
        LongSlice back = make(INT, 0, 16);

        void spawn(long id) {
            back = append(back, id); // want: StaleAppend
        }

        void flip() {
            front = back;
            back = front.to(0); // want: StaleAppend
        }

        void step() {
            for (long id : front) {
                spawn(2 * id); // want: StaleAppend
                spawn(2 * id + 1); // want: StaleAppend
            }
            flip();
        }
    }

    public static void main(String[] args) {
        Colony c = new Colony();
        c.spawn(1);
        c.flip();
        for (int i = 0; i < 2; i++) {
            c.step(); // want: StaleAppend
            println(c.front);
        }
    }
}
