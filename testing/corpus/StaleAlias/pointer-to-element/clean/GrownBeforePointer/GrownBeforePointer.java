// Room for both new elements is reserved first, so the pointer survives the appends.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class GrownBeforePointer {
    static class Cell {
        long children;
    }

    static GoSlice<Cell> divide(GoSlice<Cell> cells, int at) {
        cells = Slices.grow(cells, 2);
        Cell parent = cells.ref(at);
        cells = append(cells, new Cell());
        cells = append(cells, new Cell());
        parent.children += 2;
        return cells;
    }

    public static void main(String[] args) {
        GoSlice<Cell> cells = sliceOf(struct(Cell.class), new Cell());
        cells = divide(cells, 0);
        println(len(cells), cells.get(0).children);
    }
}
