package dev.goslice.api;

import static dev.goslice.Go.*;
import static org.junit.jupiter.api.Assertions.*;

import dev.goslice.*;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The recordings sort short slices; these are long enough to be merged. */
class SortingTest {
    @Test
    void aStableSortHasOnlyOneRightAnswer() {
        Random random = new Random(1);
        Comparator<Long> byTens = Comparator.comparing(v -> v / 10);
        for (int n = 0; n < 400; n += 7) {
            LongSlice s = wrap(random.longs(n + 2, 0, 200).toArray()).slice(1, n + 1);
            List<Long> expected = new ArrayList<>(s.asList());
            expected.sort(byTens);
            Slices.sortStableFunc(s, byTens);
            assertEquals(expected, s.asList());
        }
    }

    @Test
    void stringsSortByTheirBytes() {
        // Zeros, the chars around the last that fits a byte, and a pair whose order in UTF-16 is not that in UTF-8.
        String[] pieces = {"a", "b", "\0", "\u00fe", "\u00ff", "\u0100", "\uffff", "\ud800\udc00", "common/prefix/"};
        Random random = new Random(3);
        for (int round = 0; round < 300; round++) {
            String prefix = "p".repeat(random.nextInt(4) == 0 ? random.nextInt(200) : 0);
            int kinds = 1 + random.nextInt(pieces.length);
            GoSlice<String> texts = nil(STRING);
            GoSlice<GoString> raw = nil(GO_STRING);
            for (int n = 1 + random.nextInt(600); n > 0; n--) {
                StringBuilder text = new StringBuilder(prefix);
                ByteSlice bytes = fromString(prefix);
                for (int length = random.nextInt(20); length > 0; length--) {
                    text.append(pieces[(round + random.nextInt(kinds)) % pieces.length]);
                    bytes = append(bytes, random.nextInt(kinds) - 1);
                }
                texts = append(texts, text.toString());
                raw = append(raw, string(bytes));
            }
            assertSortsAsBytes(texts.from(1));
            assertSortsAsBytes(raw.from(1));
        }
    }

    private static <T extends CharSequence> void assertSortsAsBytes(GoSlice<T> s) {
        List<T> expected = s.stream()
                .map(text -> Map.entry(string(text).toByteArray(), text))
                .sorted(Map.Entry.comparingByKey(Arrays::compareUnsigned))
                .map(Map.Entry::getValue)
                .toList();
        Slices.sort(s);
        assertEquals(expected, s.asList());
    }

    @Test
    void unboxedLoopsAgreeWithTheFunctionForms() {
        assertAgree(BYTE, Byte::compareUnsigned, (byte) 0, (byte) 1, (byte) -1);
        assertAgree(INT8, Byte::compare, (byte) 0, (byte) 1, (byte) -1);
        assertAgree(UINT16, Integer::compare, 0, 1, 0xFFFF);
        assertAgree(UINT32, Long::compare, 0L, 1L, 0xFFFFFFFFL);
        assertAgree(INT, Long::compare, 0L, 1L, -1L);
        assertAgree(UINT, Long::compareUnsigned, 0L, 1L, -1L);
        assertAgree(FLOAT64, (a, b) -> a < b ? -1 : a > b ? 1 : 0, 0.0, -0.0, 1.0);
    }

    private static <T> void assertAgree(GoType<T> type, Comparator<T> order, T first, T second, T third) {
        List<T> values = List.of(first, second, third);
        Random random = new Random(4);
        for (int round = 0; round < 500; round++) {
            GoSlice<T> all = make(type, 12);
            for (int i = 0; i < len(all); i++) {
                all.set(i, values.get(random.nextInt(3)));
            }
            GoSlice<T> a = all.slice(1, 1 + random.nextInt(5));
            GoSlice<T> b = all.slice(6, 6 + random.nextInt(5));
            assertEquals(Integer.signum(Slices.compareFunc(a, b, order::compare)), Slices.compare(a, b));
            assertEquals(Slices.isSortedFunc(a, order), Slices.isSorted(a));
            GoSlice<T> twin = Slices.clone(all);
            assertEquals(
                    Slices.compactFunc(twin.slice(1, 1 + len(a)), (x, y) -> order.compare(x, y) == 0),
                    Slices.compact(a));
            assertEquals(twin, all);
        }
    }

    @Test
    void aComparisonThatNeverSaysEqualStillSorts() {
        LongSlice s = wrap(new Random(2).longs(5000, 0, 20).toArray());
        LongSlice expected = Slices.clone(s);
        Slices.sort(expected);
        Slices.sortFunc(s, (a, b) -> a < b ? -1 : 1);
        assertEquals(expected, s);
    }
}
