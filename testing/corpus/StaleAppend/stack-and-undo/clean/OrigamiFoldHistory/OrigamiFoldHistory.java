// A new fold after an undo is meant to overwrite the folds that could have been redone.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class OrigamiFoldHistory {
    static class History {
        GoSlice<String> folds = nil(STRING);
        int done;

        void fold(String name) {
            folds = append(folds.to(done), name);
            done++;
        }

        GoSlice<String> applied() {
            return folds.to(done);
        }
    }

    public static void main(String[] args) {
        History h = new History();
        h.fold("valley");
        h.fold("squash");
        h.fold("petal");
        h.done -= 2;
        println(h.applied(), h.folds.from(h.done));
        h.fold("crimp");
        println(h.applied(), h.folds.from(h.done));
    }
}
