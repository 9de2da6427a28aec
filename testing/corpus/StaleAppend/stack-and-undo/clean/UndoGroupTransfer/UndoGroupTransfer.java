// The undone edits are a view of the stack's tail, but are copied to the redo stack before anything is pushed.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class UndoGroupTransfer {
    private GoSlice<String> done = nil(STRING);
    private GoSlice<String> undone = nil(STRING);

    public void apply(String edit) {
        done = append(done, edit);
        undone = undone.to(0);
    }

    public void undo(int n) {
        int keep = len(done) - n;
        var tail = done.from(keep);
        done = done.to(keep);
        for (int i = len(tail) - 1; i >= 0; i--) {
            undone = append(undone, tail.get(i));
        }
    }

    public void redo() {
        int last = len(undone) - 1;
        done = append(done, undone.get(last));
        undone = undone.to(last);
    }

    public static void main(String[] args) {
        var h = new UndoGroupTransfer();
        strings("type", "bold", "indent").forEach(h::apply);
        h.undo(2);
        h.redo();
        println(h.done, h.undone);
        h.apply("paste");
        println(h.done, h.undone);
    }
}
