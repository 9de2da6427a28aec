package dev.goslice.benchmarks.scaling;

import static dev.goslice.Go.*;

import dev.goslice.*;
import dev.goslice.benchmarks.Scatter;
import java.util.List;
import java.util.function.IntToLongFunction;

/** A job for the library, on any number of elements. */
record Operation(String name, IntToLongFunction job) {
    static final List<Operation> ALL = List.of(
            new Operation("append", Operation::appendSome),
            new Operation("queue", Operation::queue),
            new Operation("append structs", Operation::appendStructs),
            new Operation("fill and drain a map", Operation::fillAndDrain),
            new Operation("sort", Operation::sort),
            new Operation("format, split and join", Operation::formatSplitAndJoin));

    private static final class Point {
        long x;
        long y;
    }

    /** The condition keeps the pass from skipping the arrays in between. */
    private static long appendSome(int size) {
        LongSlice values = nil(INT);
        for (int i = 0; i < size; i++) {
            if (i % 64 != 0) {
                values = append(values, i);
            }
        }
        return len(values);
    }

    private static long queue(int size) {
        LongSlice waiting = ints(0);
        long served = 0;
        for (int i = 0; i < size; i++) {
            served += waiting.at(0);
            waiting = append(waiting.from(1), i, i);
        }
        return served;
    }

    private static long appendStructs(int size) {
        StructSlice<Point> points = nil(struct(Point.class));
        Point point = new Point();
        while (len(points) < size) {
            point.x += point.y++;
            points = append(points, point);
        }
        return points.ref(size - 1).x;
    }

    private static long fillAndDrain(int size) {
        GoMap<Long, Long> counts = makeMap(INT, INT);
        for (int i = 0; i < size; i++) {
            counts.add(Scatter.at(i), 1);
        }
        long total = 0;
        for (var entry : counts) {
            total += entry.getValue();
            delete(counts, entry.getKey());
        }
        return total;
    }

    private static long sort(int size) {
        LongSlice values = make(INT, size);
        for (int i = 0; i < size; i++) {
            values.set(i, Scatter.at(i));
        }
        Slices.sort(values);
        return values.at(0);
    }

    private static long formatSplitAndJoin(int size) {
        ByteSlice text = nil(BYTE);
        for (int i = 0; i < size; i++) {
            text = Fmt.appendf(text, "%06d ", i);
        }
        return len(Strings.join(Strings.fields(string(text)), ","));
    }
}
