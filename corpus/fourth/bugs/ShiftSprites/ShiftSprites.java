// Every sprite should scroll left, but the nested position that changes belongs to the loop's copy.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ShiftSprites {
    static class Point {
        long x, y;
    }

    static class Sprite {
        Point at = new Point();
    }

    public static void main(String[] args) {
        GoSlice<Sprite> sprites = sliceOf(struct(Sprite.class), new Sprite(), new Sprite());
        int moved = 0;
        for (Sprite s : sprites) {
            s.at.x -= 3; // want: RangeCopyWrite
            moved++;
        }
        println(moved, sprites.get(0).at.x);
    }
}
