package dev.goslice.replay;

import static dev.goslice.Go.*;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.goslice.*;
import dev.goslice.sort.Sort;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The twin of testing/oracle/sorting/main.go. */
class SortsTest {
    private record Item(int key, int position) {}

    /** Public, to be made in a class loader that has chosen a Go version. */
    public static final class Replay implements UnaryOperator<List<String>> {
        @Override
        public List<String> apply(List<String> row) {
            Run run = new Run(row.get(1), row.get(2), Integer.parseInt(row.get(3)));
            run.sort(row.get(0));
            run.items.forEach(each -> run.note(each.position));
            return List.of(row.get(0), row.get(1), row.get(2), row.get(3), Long.toHexString(run.digest));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.23", "1.26"})
    void everySortMakesGosCallsAndLeavesGosOrder(String version) throws Exception {
        UnaryOperator<List<String>> replay = RecordingsTest.under(version, "amd64", Replay.class);
        List<List<String>> rows = Recording.rows("values/sorts-" + version + ".tsv.gz");
        assertEquals(1620, rows.size());
        rows.forEach(row -> assertEquals(row, replay.apply(row)));
    }

    private static final class Run implements Sort.Interface {
        private static final int OPEN = Integer.MAX_VALUE;

        private final StructSlice<Item> items;
        private final String comparison;
        private final int[] keys;
        private long digest;
        private int fixed;
        private int candidate;

        Run(String comparison, String pattern, int n) {
            this.comparison = comparison;
            items = make(struct(Item.class), n);
            keys = new int[n];
            Arrays.fill(keys, OPEN);
            for (int i = 0; i < n; i++) {
                items.set(i, new Item(key(pattern, i, n), i));
            }
        }

        private static int key(String pattern, int i, int n) {
            int scattered = (int) ((i + n + 1L) * (i + 7) * 0x9E3779B97F4A7C15L >>> 44);
            return switch (pattern) {
                case "few" -> scattered % 5;
                case "ascending" -> i / 3;
                case "descending" -> n - i;
                case "nearly" -> scattered % 40 == 0 ? scattered / 40 % n : i;
                case "hill" -> Math.min(i, n - i);
                case "saw" -> i % 17;
                default -> scattered % (n + 1);
            };
        }

        void sort(String name) {
            switch (name) {
                case "Sort" -> Sort.sort(this);
                case "Reverse" -> Sort.sort(Sort.reverse(this));
                case "Stable" -> Sort.stable(this);
                case "Slice" -> Sort.slice(items, this::less);
                case "SliceStable" -> Sort.sliceStable(items, this::less);
                case "SortFunc" -> Slices.sortFunc(items, (a, b) -> before(a, b) ? -1 : 0);
                case "SortStableFunc" -> Slices.sortStableFunc(items, (a, b) -> before(a, b) ? -1 : 0);
                case "IsSorted" -> note(Sort.isSorted(this) ? new long[] {3} : new long[0]);
                default -> sortFloats();
            }
        }

        private void sortFloats() {
            double[] values = {0, -0.0, 1, Double.NaN, -1};
            double[] floats =
                    items.stream().mapToDouble(each -> values[each.key % 5]).toArray();
            Slices.sort(wrap(floats));
            Arrays.stream(floats).forEach(each -> note(Double.doubleToRawLongBits(each) >>> 52));
        }

        void note(long... values) {
            for (long value : values) {
                digest = digest * 1000003 + value;
            }
        }

        private boolean before(Item a, Item b) {
            note(1, a.position, b.position);
            return switch (comparison) {
                case "lessOrEqual" -> a.key <= b.key;
                case "erratic" -> (digest >> 20 & 1) == 0;
                case "adversary" -> obstruct(a.position, b.position);
                default -> a.key < b.key;
            };
        }

        private boolean obstruct(int a, int b) {
            if (keys[a] == OPEN && keys[b] == OPEN) {
                keys[a == candidate ? a : b] = ++fixed;
            }
            candidate = keys[a] == OPEN ? a : keys[b] == OPEN ? b : candidate;
            return keys[a] < keys[b];
        }

        @Override
        public long len() {
            return items.len();
        }

        @Override
        public boolean less(long i, long j) {
            return before(items.get(i), items.get(j));
        }

        @Override
        public void swap(long i, long j) {
            note(2, i, j);
            items.swap(i, j);
        }
    }
}
