package dev.goslice.language;

import static dev.goslice.Go.*;
import static org.junit.jupiter.api.Assertions.*;

import dev.goslice.*;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Unboxed arrays, indexed ranges and literals, beyond what the recordings of arrays hold. */
class UnboxedTest {
    @Test
    void anIndexedRangeReadsUnsignedElementsAsItReachesThem() {
        ByteSlice s = bytes(9, 200, 1).from(1);
        List<Integer> seen = new ArrayList<>();
        for (var each : s.rangeAt()) {
            s.set(1, 255);
            seen.addAll(List.of(each.index(), each.value()));
        }
        assertEquals(List.of(0, 200, 1, 255), seen);
        assertEquals(
                0xFFFFFFFFL, sliceOf(UINT32, -1).rangeAt().iterator().next().value());
    }

    @Test
    void anIndexedRangeOverAnArraySeesACopy() {
        Uint16Array a = Uint16Array.of(sliceOf(UINT16, 65535, 2));
        List<Integer> seen = new ArrayList<>();
        for (var each : a.rangeAt()) {
            a.set(1, 7);
            seen.add(each.value());
        }
        assertEquals(List.of(65535, 2), seen);
    }

    @Test
    void aViewSharesExactlyItsElements() {
        ByteSlice s = bytes(1, 2, 3, 4);
        ByteArray view = ByteArray.view(s.from(1), 2);
        view.swap(0, 1);
        assign(arrayView(s, 1), arrayOf(bytes(9)));
        assertEquals("[9 3 2 4] 2", Fmt.sprint(s, cap(view.slice())).toString());
        assertThrows(GoPanic.class, () -> view.at(2));
        assertTrue(equal(pointerTo(ByteArray.type(BYTE, 2)), view, ByteArray.view(s.slice(1, 3), 2)));
        assertNull(ByteArray.view(nil(BYTE), 0));
        assertFalse(ByteArray.zero(0).slice().isNil());
    }

    @Test
    void arraysAreValuesInSlicesAndMaps() {
        GoType<IntArray> pair = IntArray.type(INT32, 2);
        IntArray a = IntArray.of(runes(1, 2));
        GoSlice<IntArray> rows = append(make(pair, 1), a);
        GoMap<IntArray, IntArray> m = makeMap(pair, pair);
        m.set(a, a);
        a.set(0, 7);
        rows.ref(0).set(1, 5);
        rows.get(1).set(1, 6);
        assertEquals(
                "[[0 5] [1 2]] [1 2] [0 0]",
                Fmt.sprint(rows, m.get(rows.get(1)), m.get(a)).toString());
        assertThrows(IllegalArgumentException.class, () -> rows.set(0, IntArray.zero(3)));
        assertThrows(IllegalArgumentException.class, () -> ByteArray.zero(INT8, 1));
    }

    @Test
    void aRawLiteralHasOneByteForEachChar() {
        String literal = "\377\000\351".repeat(100);
        for (int i = 0; i < 3; i++) {
            assertEquals(
                    "\"\\xff\\x00\\xe9\"",
                    Fmt.sprintf("%q", rawString(literal).to(3)).toString());
            assertEquals(List.of(300, 500), List.of(len(rawString(literal)), len(string(literal))));
        }
        assertThrows(IllegalArgumentException.class, () -> rawString("\u0100"));
    }
}
