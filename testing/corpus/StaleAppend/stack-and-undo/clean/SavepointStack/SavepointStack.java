// A savepoint is a length, not a view, so writing after a rollback overwrites nothing that is still wanted.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SavepointStack {
    static class Transaction {
        GoSlice<String> writes = nil(STRING);
        LongSlice savepoints = nil(INT);
        GoSlice<GoSlice<String>> committed = nil(sliceType(STRING));
        GoSlice<String> errors = nil(STRING);

        boolean run(String statement) {
            switch (statement) {
                case "save" -> savepoints = append(savepoints, len(writes));
                case "rollback" -> {
                    if (len(savepoints) == 0) {
                        errors = append(errors, "no savepoint");
                        return false;
                    }
                    long mark = savepoints.at(len(savepoints) - 1);
                    savepoints = savepoints.to(len(savepoints) - 1);
                    GoSlice<String> undone = writes.from(mark);
                    writes = writes.to(mark);
                    for (long i = len(undone) - 1; i >= 0; i--) {
                        println("undo", undone.get(i));
                    }
                }
                case "commit" -> {
                    if (len(writes) > 0) {
                        committed = append(committed, writes);
                        writes = nil(STRING);
                    }
                    savepoints = savepoints.to(0);
                }
                default -> writes = append(writes, statement);
            }
            return true;
        }
    }

    public static void main(String[] args) {
        Transaction t = new Transaction();
        var script = strings("a=1", "save", "b=2", "c=3", "rollback", "d=4", "commit", "rollback", "e=5", "commit");
        for (String statement : script) {
            t.run(statement);
        }
        println(t.committed, t.errors);
    }
}
