// Every bucket should collect its own keys, but all were seeded with the same preallocated slice.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class HashBucketSeed {
    private final LongSlice[] buckets = new LongSlice[3];

    HashBucketSeed() {
        LongSlice empty = make(INT, 0, 4);
        for (int i = 0; i < buckets.length; i++) {
            buckets[i] = empty; // want: StaleAppend
        }
    }

    void insert(int key) {
        int b = key % buckets.length;
        buckets[b] = append(buckets[b], key); // want: StaleAppend
    }

    public static void main(String[] args) {
        var table = new HashBucketSeed();
        table.insert(30);
        table.insert(31); // want: StaleAppend
        table.insert(32); // want: StaleAppend
        println(table.buckets[0], table.buckets[1], table.buckets[2]);
    }
}
