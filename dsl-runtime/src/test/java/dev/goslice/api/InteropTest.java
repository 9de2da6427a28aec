package dev.goslice.api;

import static dev.goslice.Go.*;
import static org.junit.jupiter.api.Assertions.*;

import dev.goslice.*;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class InteropTest {
    static final class Point {
        long x;
    }

    @Test
    void aListViewWritesThrough() {
        LongSlice s = ints(9, 3, 1, 2, 0);
        List<Long> middle = s.slice(1, 4).asList();
        Collections.sort(middle);
        assertEquals(ints(9, 1, 2, 3, 0), s);
        assertThrows(IndexOutOfBoundsException.class, () -> middle.get(3));
        assertThrows(UnsupportedOperationException.class, () -> middle.add(1L));
    }

    @Test
    void aListOfStructsCanBeShuffledWithoutLoss() {
        StructSlice<Point> points = make(struct(Point.class), 3);
        points.ref(0).x = 1;
        Collections.reverse(points.asList());
        assertEquals("[{0} {0} {1}]", points.toString());
        points.toArray(Point[]::new)[2].x = 5;
        assertEquals(1, points.get(2).x);
    }

    @Test
    void streamsReadAsAtDoes() {
        assertEquals(455, bytes(1, 200, 255).from(1).values().sum());
        assertEquals(4.0, floats(1.5, 2.5).values().sum());
        assertEquals(List.of("", "a"), append(make(STRING, 1), "a").stream().toList());
        assertEquals(ints(1, 2), Slices.appendSeq(nil(INT), List.of(1L, 2L)));
    }

    @Test
    void aWrappedArrayIsSharedUntilAnAppendOutgrowsIt() {
        long[] numbers = {1, 2};
        LongSlice s = wrap(numbers);
        s.set(0, 7);
        append(s, 3).set(1, 8);
        s.toArray()[1] = 9;
        assertArrayEquals(new long[] {7, 2}, numbers);

        String[] words = {"a", null};
        GoSlice<String> wrapped = wrap(STRING, words);
        wrapped.set(0, "b");
        assertEquals(List.of("b", ""), List.of(words[0], wrapped.get(1)));
        assertThrows(IllegalArgumentException.class, () -> wrap(INT, new Long[1]));
    }

    @Test
    void byteBuffersShareBothWays() {
        ByteSlice s = make(BYTE, 6);
        ByteBuffer buffer = s.slice(1, 5).asByteBuffer().putShort((short) 0x0102);
        wrap(buffer).set(1, 9);
        assertEquals(bytes(0, 1, 2, 0, 9, 0), s);
        assertEquals(2, cap(wrap(buffer)));
        assertThrows(IllegalArgumentException.class, () -> wrap(buffer.asReadOnlyBuffer()));
    }

    @Test
    void streamsOfBytes() throws IOException {
        ByteSlice room = make(BYTE, 1, 8);
        SliceOutputStream out = new SliceOutputStream(room);
        new DataOutputStream(out).writeShort(0x01FF);
        ByteSlice early = out.bytes();
        bytes(5, 6, 7).from(1).writeTo(out);
        assertEquals(List.of(bytes(0, 1, 255), bytes(0, 1, 255, 6, 7), 1), List.of(early, room.to(5), len(room)));

        ByteArrayOutputStream copy = new ByteArrayOutputStream();
        early.from(1).asInputStream().transferTo(copy);
        ByteSlice target = make(BYTE, 4);
        assertEquals(2, target.from(1).readFrom(new ByteArrayInputStream(copy.toByteArray())));
        assertEquals(bytes(0, 1, 255, 0), target);
    }
}
