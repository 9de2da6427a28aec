// The batch is rewound after each callback, which reads it and keeps nothing.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.function.Consumer;

public class BulkInsertCallback {
    static void inBatches(LongSlice rows, int size, Consumer<LongSlice> insert) {
        LongSlice batch = nil(INT);
        for (long row : rows) {
            batch = append(batch, row);
            if (len(batch) == size) {
                insert.accept(batch);
                batch = batch.to(0);
            }
        }
        if (len(batch) > 0) {
            insert.accept(batch);
        }
    }

    public static void main(String[] args) {
        inBatches(ints(1, 2, 3, 4, 5), 2, b -> println("insert", b));
    }
}
