package dev.goslice.samples;

import static dev.goslice.Go.*;

import dev.goslice.*;

/** Strings are immutable bytes, maps are references, and range hands out copies. Ported from go/values. */
@SuppressWarnings("RangeCopyWrite")
public final class Values {
    private Values() {}

    private static final class Point {
        long x;
        long y;
    }

    public static void main(String[] args) {
        GoString text = string(append(fromString("né語"), 0xff));
        println(len(text), len(toRunes(text)), text.at(3));
        for (var each : text.range()) {
            Fmt.printf("%d:%q ", each.index(), each.value());
        }
        Fmt.printf("%q\n", text.slice(1, 4));

        GoMap<Long, Long> first = makeMap(INT, INT);
        GoMap<Long, Long> second = first;
        for (long i = 0; i < 1000; i++) {
            first.set(i, i);
        }
        println(len(second), second.get(999), second.get(-1));

        StructSlice<Point> points = make(struct(Point.class), 2);
        for (Point p : points) {
            p.x = 1;
        }
        points.ref(1).y = 2;
        Fmt.printf("%v %+v\n", points, points.get(1));
        println(sizeOf(INT), sizeOf(GO_STRING), sizeOf(sliceType(points.elementType())), sizeOf(points.elementType()));
    }
}
