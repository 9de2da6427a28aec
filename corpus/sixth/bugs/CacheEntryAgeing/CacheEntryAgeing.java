// Entries should expire after two ticks, but each tick ages a copy.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CacheEntryAgeing {
    static class Entry {
        String key = "";
        long ttl;

        void age() {
            ttl--;
        }
    }

    static class Cache {
        private StructSlice<Entry> entries = nil(struct(Entry.class));

        void put(String key) {
            Entry e = new Entry();
            e.key = key;
            e.ttl = 2;
            entries = append(entries, e);
        }

        void tick() {
            for (Entry e : entries) {
                e.age(); // want: RangeCopyWrite
            }
            entries = Slices.deleteFunc(entries, e -> e.ttl <= 0);
        }
    }

    public static void main(String[] args) {
        Cache c = new Cache();
        for (String key : strings("a", "b", "c")) {
            c.put(key);
            c.tick();
            println(len(c.entries));
        }
    }
}
