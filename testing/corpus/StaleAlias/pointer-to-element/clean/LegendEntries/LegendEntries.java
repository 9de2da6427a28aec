// Each pointer that add returns is finished with before the next add can move the array.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class LegendEntries {
    static class Entry {
        long width;
    }

    static class Legend {
        GoSlice<Entry> entries = nil(struct(Entry.class));

        Entry add() {
            entries = append(entries, new Entry());
            return entries.ref(len(entries) - 1);
        }
    }

    public static void main(String[] args) {
        Legend legend = new Legend();
        Entry sales = legend.add();
        sales.width = 3;
        Entry costs = legend.add();
        costs.width = 1;
        println(legend.entries.get(0).width, legend.entries.get(1).width);
    }
}
