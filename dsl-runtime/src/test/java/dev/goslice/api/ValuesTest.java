package dev.goslice.api;

import static dev.goslice.Go.*;
import static org.junit.jupiter.api.Assertions.*;

import dev.goslice.*;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Structs and arrays are values. Their sizes, and their behaviour in slices, are in the recordings. */
class ValuesTest {
    static final class Point {
        long x;
        long y;
    }

    static final class Shape {
        static final Point ORIGIN = new Point();

        long sides = 3;
        Point corner = ORIGIN;

        @Nullable
        String name;

        @Nullable
        GoSlice<String> tags;

        @Nullable
        GoMap<String, LongSlice> index;

        GoSlice<Shape> parts = nil(struct(Shape.class));

        @Pointer
        @Nullable
        Point anchor;

        @Pointer
        @Nullable
        GoSlice<Point> links;

        @Unsigned
        int mask;
    }

    record Label(String text, ByteSlice bytes, Point at) {}

    enum Color {
        RED,
        GREEN
    }

    static final class Pixel {
        @Nullable
        Color color;
    }

    final class Inner {}

    abstract static class Abstract {}

    static final class Hen {
        @Nullable
        Egg egg;
    }

    static final class Egg {
        @Nullable
        Hen hen;
    }

    static final class Raw {
        long[] cells = {};
    }

    record Positive(long n) {
        Positive {
            if (n <= 0) {
                throw new IllegalStateException("not positive");
            }
        }
    }

    @Test
    void zeroValuesIgnoreInitializersAndAreNeverNull() {
        Shape zero = make(struct(Shape.class), 1).get(0);
        assertEquals(0, zero.sides);
        assertEquals("", zero.name);
        assertTrue(zero.tags.isNil() && zero.index.isNil() && zero.parts.isNil());
        assertEquals(pointerTo(Point.class), zero.links.elementType());
        assertNotSame(Shape.ORIGIN, zero.corner);
        assertNull(zero.anchor);

        Label label = struct(Label.class).zero();
        assertEquals(List.of("", true, 0L), List.of(label.text(), label.bytes().isNil(), label.at().x));
        assertEquals(Color.RED, struct(Pixel.class).zero().color);
    }

    @Test
    void anEnumIsAnIntWhoseZeroIsItsFirstConstant() {
        GoSlice<Color> colors = append(make(enumType(Color.class), 2), Color.GREEN);
        assertEquals(List.of(Color.RED, Color.RED, Color.GREEN), colors.asList());
        assertEquals(sizeOf(INT), sizeOf(colors.elementType()));
        // An array with pointers would lose 8 bytes to a header at this size.
        assertEquals(cap(append(make(INT, 64), 0)), cap(append(make(enumType(Color.class), 64), Color.GREEN)));
        assertTrue(is(Color.GREEN, enumType(Color.class)));
        assertFalse(is(1L, enumType(Color.class)));
    }

    @Test
    void aFieldLeftNullIsStoredAsZero() {
        assertEquals("", sliceOf(struct(Shape.class), new Shape()).ref(0).name);
    }

    @Test
    void copiesShareOnlyWhatGoShares() {
        Shape original = struct(Shape.class).zero();
        original.anchor = new Point();
        original.tags = strings("a");
        original.mask = -1;
        Shape copy = copyOf(original);
        copy.corner.x = 1;
        copy.anchor.x = 2;
        copy.tags.set(0, "b");
        assertEquals(
                List.of(0L, 2L, "b", -1),
                List.of(original.corner.x, original.anchor.x, original.tags.get(0), copy.mask));
        assertEquals(0, Shape.ORIGIN.x);
    }

    @Test
    void aPointerToANestedStructSurvivesAssignment() {
        StructSlice<Label> labels = make(struct(Label.class), 1);
        Point at = labels.ref(0).at();
        Point moved = new Point();
        moved.x = 5;
        labels.set(0, new Label("a", bytes(), moved));
        assertEquals(5, at.x);
        assertNotSame(moved, labels.ref(0).at());
    }

    @Test
    void rangeCopiesAndRefsDoNot() {
        StructSlice<Point> points = make(struct(Point.class), 2);
        points.forEach(p -> p.x = 1);
        points.refs().forEach(p -> p.y = 2);
        assertEquals("[{0 2} {0 2}]", points.toString());
        assertTrue(equal(points.get(0), points.get(1)));
        assertFalse(equal(points.get(0), new Point()));
        assertEquals(points, Slices.clone(points));
        assertEquals(points.hashCode(), Slices.clone(points).hashCode());
    }

    @Test
    void threadsThatTakeTheSameRefWriteToTheSameStruct() {
        StructSlice<Point> points = make(struct(Point.class), 200_000);
        CompletableFuture<Void> other =
                CompletableFuture.runAsync(() -> points.refs().forEach(p -> p.x = 1));
        points.refs().forEach(p -> p.y = 1);
        other.join();
        assertFalse(Slices.containsFunc(points, p -> p.x + p.y != 2));
    }

    @Test
    void classesThatCannotBeStructsSayWhy() {
        assertNoStruct(Inner.class, "declare it static");
        assertNoStruct(Abstract.class, "abstract");
        assertNoStruct(Color.class, "not a class or record");
        assertNoStruct(ArrayList.class, "use pointerTo");
        assertNoStruct(LongSlice.class, "belong to a library");
        assertNoStruct(Hen.class, "@Pointer");
        assertNoStruct(Raw.class, "field 'cells' is a Java array");
        assertNoStruct(Positive.class, "must accept zero values");
    }

    private static void assertNoStruct(Class<?> javaClass, String reason) {
        RefusalsTest.assertRefused(
                IllegalArgumentException.class,
                reason,
                () -> make(struct(javaClass), 1).get(0));
    }

    @Test
    void arraysAreSlicedInPlaceAndCopiedOtherwise() {
        var a = array(BYTE, 4);
        var b = a.copy();
        ByteSlice head = append(a.to(1), 200);
        a.set(0, 7);
        assertEquals(List.of(bytes(7, 200), 4, 200L), List.of(head, cap(head), a.at(1)));
        assertEquals(bytes(0, 0, 0, 0), b.slice());
        assertFalse(equal(a, b));
        assign(b, a);
        assertTrue(equal(a, b));
        assertEquals(arrayOf(bytes(7, 200)), arrayOf(a.slice(), 2));
    }

    @Test
    void rangeOverAnArraySeesACopy() {
        var a = arrayOf(ints(1, 2, 3));
        long sum = 0;
        for (long v : a) {
            a.set(2, 100);
            sum += v;
        }
        assertEquals(6, sum);
    }

    @Test
    void arraysPanicWithTheirLength() {
        var a = array(INT, 3);
        RefusalsTest.assertRefused(GoPanic.class, "slice bounds out of range [:4] with length 3", () -> a.to(4));
        RefusalsTest.assertRefused(
                GoPanic.class, "slice bounds out of range [::4] with length 3", () -> a.slice(0, 1, 4));
        RefusalsTest.assertRefused(
                GoPanic.class,
                "cannot convert slice with length 1 to array or pointer to array with length 2",
                () -> arrayOf(ints(1), 2));
    }
}
