// Undo should bring the lifted tile back, but the saved state shares its array with the row that was shifted.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class MosaicUndoStack {
    private GoSlice<String> tiles = strings("jade", "gold", "rust", "ivory");
    private GoSlice<GoSlice<String>> history = nil(sliceType(STRING));

    void checkpoint() {
        history = history.append(tiles);
    }

    void lift(int i) {
        checkpoint();
        tiles = tiles.to(i).appendAll(tiles.from(i + 1)); // want: StaleAppend
    }

    void undo() {
        int top = len(history) - 1;
        tiles = history.get(top);
        history = history.to(top);
    }

    public static void main(String[] args) {
        var m = new MosaicUndoStack();
        m.lift(1); // want: StaleAppend
        m.undo();
        println(m.tiles);
    }
}
