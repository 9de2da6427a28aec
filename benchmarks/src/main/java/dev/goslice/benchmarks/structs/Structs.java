package dev.goslice.benchmarks.structs;

import static dev.goslice.Go.*;

import dev.goslice.*;
import dev.goslice.benchmarks.Cases;
import dev.goslice.benchmarks.ManyTypes;
import dev.goslice.benchmarks.Scatter;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Each case makes one pass over {@code size} structs of two words. The JDK cases assign the fields of objects in an array by hand. */
public class Structs extends Cases {
    @Param({"16", "65536"})
    public int size;

    public static final class Point {
        long x;
        long y;

        static Point at(long x, long y) {
            Point point = new Point();
            point.set(x, y);
            return point;
        }

        void set(long newX, long newY) {
            x = newX;
            y = newY;
        }
    }

    public record Fixed(long x, long y) {}

    private StructSlice<Point> points = nil(struct(Point.class));
    private StructSlice<Point> target = nil(struct(Point.class));
    private StructSlice<Fixed> records = nil(struct(Fixed.class));
    private Point[] pointArray = {};
    private Point[] targetArray = {};
    private Fixed[] recordArray = {};

    @Setup
    public void setUp() {
        ManyTypes.use();
        for (int i = 0; i < size; i++) {
            points = append(points, Point.at(Scatter.at(i), i));
            records = append(records, new Fixed(Scatter.at(i), i));
        }
        target = Slices.clone(points);
        pointArray = points.toArray(Point[]::new);
        targetArray = points.toArray(Point[]::new);
        recordArray = records.toArray(Fixed[]::new);
    }

    @Benchmark
    public StructSlice<Point> appendStructs() {
        StructSlice<Point> made = nil(struct(Point.class));
        for (int i = 0; i < size; i++) {
            made = append(made, Point.at(i, i));
        }
        return made;
    }

    @Benchmark
    public StructSlice<Fixed> appendRecords() {
        StructSlice<Fixed> made = nil(struct(Fixed.class));
        for (int i = 0; i < size; i++) {
            made = append(made, new Fixed(i, i));
        }
        return made;
    }

    @Benchmark
    public long rangeStructs() {
        long sum = 0;
        for (Point point : points) {
            sum += point.x;
        }
        return sum;
    }

    @Benchmark
    public long rangeStructsJdk() {
        long sum = 0;
        for (Point point : pointArray) {
            sum += point.x;
        }
        return sum;
    }

    @Benchmark
    public long rangeRecords() {
        long sum = 0;
        for (Fixed point : records) {
            sum += point.x;
        }
        return sum;
    }

    @Benchmark
    public long rangeRecordsJdk() {
        long sum = 0;
        for (Fixed point : recordArray) {
            sum += point.x;
        }
        return sum;
    }

    @Benchmark
    public void updateInPlace() {
        for (int i = 0; i < len(points); i++) {
            points.ref(i).y++;
        }
    }

    @Benchmark
    public void setStructs() {
        for (int i = 0; i < len(target); i++) {
            target.set(i, Point.at(i, i));
        }
    }

    @Benchmark
    public void setStructsJdk() {
        for (int i = 0; i < targetArray.length; i++) {
            targetArray[i].set(i, i);
        }
    }

    @Benchmark
    public void swapStructs() {
        for (int i = 1; i < len(target); i++) {
            target.swap(i, i / 2);
        }
    }

    @Benchmark
    public void swapStructsJdk() {
        for (int i = 1; i < targetArray.length; i++) {
            Point a = targetArray[i];
            Point b = targetArray[i / 2];
            long x = a.x;
            long y = a.y;
            a.set(b.x, b.y);
            b.set(x, y);
        }
    }

    @Benchmark
    public int copyStructs() {
        return copy(target, points);
    }

    @Benchmark
    public void copyStructsJdk() {
        for (int i = 0; i < targetArray.length; i++) {
            targetArray[i].set(pointArray[i].x, pointArray[i].y);
        }
    }
}
