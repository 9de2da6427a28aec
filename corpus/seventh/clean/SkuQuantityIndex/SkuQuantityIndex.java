// The index keeps positions, so each pointer is taken from the slice as it is after the append.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SkuQuantityIndex {
    static class Line {
        long quantity;
    }

    static GoSlice<Line> merge(GoSlice<String> scans) {
        GoSlice<Line> lines = nil(struct(Line.class));
        GoMap<String, Long> position = makeMap(STRING, INT);
        for (String sku : scans) {
            if (!position.has(sku)) {
                position.set(sku, (long) len(lines));
                lines = append(lines, new Line());
            }
            Line l = lines.ref(position.at(sku));
            l.quantity++;
        }
        return lines;
    }

    public static void main(String[] args) {
        for (Line l : merge(strings("tea", "jam", "tea", "oil", "tea"))) {
            println(l.quantity);
        }
    }
}
