// Each polygon should own its corners, but the arena's pieces are uncapped and one grows into the next.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class BumpAllocatorNeighbour {
    static class Arena {
        private LongSlice block = nil(INT);
        private int used;

        LongSlice alloc(int n) {
            if (used + n > len(block)) {
                block = make(INT, 64);
                used = 0;
            }
            LongSlice piece = block.slice(used, used + n); // want: StaleAppend
            used += n;
            return piece;
        }
    }

    static class Polygon {
        LongSlice corners;

        Polygon(Arena a, LongSlice corners) {
            this.corners = a.alloc(len(corners));
            copy(this.corners, corners);
        }

        void close() {
            corners = append(corners, corners.at(0)); // want: StaleAppend
        }
    }

    public static void main(String[] args) {
        Arena a = new Arena();
        Polygon left = new Polygon(a, ints(1, 2, 3));
        Polygon right = new Polygon(a, ints(7, 8, 9));
        left.close(); // want: StaleAppend
        println(left.corners, right.corners);
    }
}
