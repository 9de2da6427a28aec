// Every shard is seeded by its own call of the factory, so no two share an array.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.function.Supplier;

public class ShardLists {
    private final LongSlice[] shards = new LongSlice[3];

    ShardLists(Supplier<LongSlice> factory) {
        for (int i = 0; i < shards.length; i++) {
            shards[i] = factory.get();
        }
    }

    void insert(int key) {
        int s = key % shards.length;
        shards[s] = append(shards[s], key);
    }

    public static void main(String[] args) {
        var table = new ShardLists(() -> make(INT, 0, 4));
        for (int key = 30; key < 35; key++) {
            table.insert(key);
        }
        println(table.shards[0], table.shards[1], table.shards[2]);
    }
}
