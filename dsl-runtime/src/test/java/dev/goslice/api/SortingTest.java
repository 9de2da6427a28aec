package dev.goslice.api;

import static dev.goslice.Go.*;
import static org.junit.jupiter.api.Assertions.*;

import dev.goslice.*;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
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
    void aComparisonThatNeverSaysEqualStillSorts() {
        LongSlice s = wrap(new Random(2).longs(5000, 0, 20).toArray());
        LongSlice expected = Slices.clone(s);
        Slices.sort(expected);
        Slices.sortFunc(s, (a, b) -> a < b ? -1 : 1);
        assertEquals(expected, s);
    }
}
