// The undone edits should be there to redo, but the autosave marker is written over the first of them.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class RedoTailLost {
    private GoSlice<String> done = nil(STRING);
    private GoSlice<String> undone = nil(STRING);

    public void record(String edit) {
        done = append(done, edit); // want: StaleAppend
    }

    public void undo(int n) {
        int keep = len(done) - n;
        undone = done.from(keep);
        done = done.to(keep); // want: StaleAppend
    }

    public void redo() {
        done = appendAll(done, undone);
        undone = nil(STRING);
    }

    public static void main(String[] args) {
        var h = new RedoTailLost();
        for (String edit : strings("type", "bold", "indent")) {
            h.record(edit);
        }
        h.undo(2);
        h.record("autosave"); // want: StaleAppend
        h.redo();
        println(h.done);
    }
}
