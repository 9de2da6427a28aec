// Each tick ages the loop's copy of an entry and appends that copy to the survivors.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class AgeAndKeepEntries {
    static class Entry {
        String key = "";
        long ttl;
    }

    static class Cache {
        StructSlice<Entry> entries = nil(struct(Entry.class));

        void put(String key, long ttl) {
            Entry e = new Entry();
            e.key = key;
            e.ttl = ttl;
            entries = append(entries, e);
        }

        void tick() {
            StructSlice<Entry> old = entries;
            entries = entries.to(0);
            for (Entry e : old) {
                e.ttl--;
                if (e.ttl > 0) {
                    entries = append(entries, e);
                }
            }
        }
    }

    public static void main(String[] args) {
        Cache c = new Cache();
        for (String key : strings("abc", "d", "efgh", "ij")) {
            c.put(key, len(key));
            c.tick();
            println(c.entries);
        }
    }
}
