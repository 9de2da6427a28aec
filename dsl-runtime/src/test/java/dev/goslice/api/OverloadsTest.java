package dev.goslice.api;

import static dev.goslice.Go.*;
import static org.junit.jupiter.api.Assertions.*;

import dev.goslice.*;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a port writes must compile without casts, keep its static type, and mean what it does in Go. */
class OverloadsTest {
    record Point(long x, long y) {}

    @Test
    void appendTakesAnyMixOfNumbers() {
        LongSlice s = nil(INT);
        Long boxed = 7L;
        s = append(append(append(s, 1), 2L), boxed);
        s = append(append(append(s, 1L, 2L), 1, 2L), boxed, 2L);
        s = append(append(s, 1L, 2L, 3L, 4L, 5L), 1, 2L, 'a', boxed, 5);
        s = s.append(boxed).append(1, 2).append(1L, 2L, 3L, 4L, 5L);
        assertEquals("[1 2 7 1 2 1 2 7 2 1 2 3 4 5 1 2 97 7 5 7 1 2 1 2 3 4 5]", s.toString());

        DoubleSlice d = append(append(append(nil(FLOAT64), 1), 2.5), 1, 2.5, 3f, 4L, 5);
        FloatSlice f = append(append(nil(FLOAT32), 1L), 0.5, 2f);
        IntSlice r = append(append(append(nil(RUNE), 'a'), 1, 2, 3, 4, 5), 'a', 'b', 'c', 'd', 'e');
        BoolSlice b = append(append(nil(BOOL), true), true, false, true, false, true);
        assertEquals("[1 2.5 1 2.5 3 4 5] [1 0.5 2]", d + " " + f);
        assertEquals("[97 1 2 3 4 5 97 98 99 100 101] [true true false true false true]", r + " " + b);
    }

    @Test
    void severalValuesGrowTheSliceOnce() {
        assertEquals(6, cap(append(nil(INT), 1, 2, 3, 4, 5)));
        assertEquals(6, cap(nil(INT).append(1, 2, 3, 4, 5)));
        assertEquals(3, cap(append(nil(STRING), "a", "b", "c")));
        LongSlice base = make(INT, 1, 2);
        assertEquals(3, len(append(base, 7, 8)));
        assertEquals("[0 0]", base.to(2).toString());
    }

    @Test
    void bytesTakeCharsIntsAndStrings() {
        byte raw = -1;
        ByteSlice b = append(append(append(nil(BYTE), 'a'), 229), raw);
        b = append(b, raw, raw, raw, raw, raw, raw, raw, raw, raw);
        assertEquals(List.of(97, 229, 255, 255), List.of(b.at(0), b.at(1), b.at(2L), b.at(11)));

        GoSlice<Byte> general = fromString("");
        GoSlice<Byte> first = append(general, 'a');
        GoSlice<Byte> second = append(general, 'b');
        assertEquals("32 b b", cap(general) + " " + string(first) + " " + string(second));
        general = appendAll(append(append(general, 'x', 'y'), 229), "é");
        assertEquals("[120 121 229 195 169]", general.toString());
        assertEquals(2, copy(general, "hi"));
        assertEquals("hi", string(general.to(2)).toString());
    }

    @Test
    void narrowElementsWrapAndReadBackAsInGo() {
        Int8Slice int8 = append(nil(INT8), 200);
        ShortSlice int16 = append(nil(INT16), 40_000);
        Uint16Slice uint16 = append(nil(UINT16), -1);
        Uint32Slice uint32 = append(nil(UINT32), -1);
        assertEquals(List.of(-56, -25_536, 65_535), List.of(int8.at(0), int16.at(0), uint16.at(0)));
        assertEquals(4_294_967_295L, uint32.at(0));
        uint32.set(0L, (1L << 32) + 5);
        assertEquals(5L, uint32.get(0));
    }

    @Test
    void literalsKeepTheirClass() {
        LongSlice mixed = sliceOf(INT, 1, 2L);
        LongSlice exact = sliceOf(INT, 1L, 2L);
        LongSlice empty = sliceOf(INT);
        DoubleSlice doubles = sliceOf(FLOAT64, 1, 2.5);
        ByteSlice letters = sliceOf(BYTE, 'a', 229);
        BoolSlice truths = sliceOf(BOOL, true);
        StructSlice<Point> points = sliceOf(struct(Point.class), new Point(1, 2));
        GoSlice<GoSlice<Long>> rows = sliceOf(sliceType(INT), ints(1), nil(INT));
        points = points.append(new Point(3, 4), new Point(5, 6)).from(1);
        assertEquals(
                List.of(ints(1, 2), ints(1, 2), floats(1, 2.5), bytes('a', 229), bools(true)),
                List.of(mixed, exact, doubles, letters, truths));
        assertFalse(empty.isNil());
        assertEquals("[{3 4} {5 6}] [[1] []] [97]", points + " " + rows + " " + runes('a'));
    }

    @Test
    void slicesFunctionsTakeIntLiterals() {
        LongSlice s = Slices.insert(Slices.insert(ints(1, 9), 1, 2, 3L), 3, 4L);
        s = Slices.replace(Slices.replace(s, 0, 1, 0), 4, 5, 7L, 8L);
        assertEquals(ints(0, 2, 3, 4, 7, 8), s);
        assertEquals(2, Slices.index(s, 3));
        assertTrue(Slices.contains(bytes(200), 200));
        assertEquals(new Slices.Position(4, false), Slices.binarySearch(s, 5));
    }

    @Test
    void aLambdaAppendsThroughAPointer() {
        Ptr<LongSlice> seen = ptr(nil(INT));
        ints(4, 5).forEach(v -> seen.set(append(seen.get(), v)));
        assertEquals(ints(4, 5), seen.get());
    }

    @Test
    void rangeKeepsItsHeaderButSeesWrites() {
        LongSlice s = append(make(INT, 0, 8), 1, 2, 3);
        List<String> steps = new ArrayList<>();
        for (Indexed<Long> step : s.range()) {
            s = append(s, 9);
            s.set(2, 7);
            steps.add(step.index() + ":" + step.value());
        }
        assertEquals(List.of("0:1", "1:2", "2:7"), steps);
    }

    @Test
    void conversionsUseTheFrameBufferUpTo32() {
        assertEquals(List.of(32, 48), List.of(cap(fromString("x".repeat(32))), cap(fromString("x".repeat(33)))));
        assertEquals(List.of(32, 36), List.of(cap(toRunes("é".repeat(32))), cap(toRunes("é".repeat(33)))));
    }
}
