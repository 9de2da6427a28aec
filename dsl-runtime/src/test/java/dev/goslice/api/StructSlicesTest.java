package dev.goslice.api;

import static dev.goslice.Go.*;
import static org.junit.jupiter.api.Assertions.*;

import dev.goslice.*;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.LongFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Classes, records and arrays are each stored in their own way, and a zero value may not be stored at all. */
class StructSlicesTest {
    static final class Cell {
        long n;

        Cell(long n) {
            this.n = n;
        }
    }

    record Fixed(long n) {}

    record Holder(Cell cell) {}

    record Deep(Holder holder) {}

    record Tree<T extends Cell>(
            Fixed weight,
            StructSlice<Tree<T>> children,
            @Nullable Tree<T> parent,
            @Pointer @Nullable Cell shared,
            @Nullable T any) {
        static final Cell UNRELATED = new Cell(0);
    }

    record Hen(Egg egg) {}

    record Egg(Hen hen) {}

    @Test
    void everyKindBehavesAsASliceOfNumbersDoes() {
        assertLikeNumbers(struct(Cell.class), Cell::new, cell -> cell.n);
        assertLikeNumbers(struct(Fixed.class), Fixed::new, Fixed::n);
        assertLikeNumbers(struct(Holder.class), n -> new Holder(new Cell(n)), holder -> holder.cell.n);
        assertLikeNumbers(arrayType(INT, 1), n -> arrayOf(ints(n)), array -> array.at(0));
    }

    private static <T> void assertLikeNumbers(GoType<T> type, LongFunction<T> of, ToLongFunction<T> number) {
        Random random = new Random(1);
        for (int round = 0; round < 300; round++) {
            GoSlice<T> s = make(type, 8);
            LongSlice expected = make(INT, 8);
            for (long value = 1; value < 16; value++) {
                int i = random.nextInt(8);
                int j = random.nextInt(8);
                int operation = random.nextInt(6);
                change(s, operation, i, j, of.apply(value));
                change(expected, operation, i, j, value);
                List<Long> actual = new ArrayList<>();
                for (var each : s.range()) {
                    actual.add(each.index(), number.applyAsLong(each.value()));
                }
                assertEquals(expected.asList(), actual, type + ", operation " + operation);
            }
        }
    }

    private static <T> void change(GoSlice<T> s, int operation, int i, int j, T value) {
        switch (operation) {
            case 0 -> s.set(i, value);
            case 1 -> s.swap(i, j);
            case 2 -> copy(s.from(i), s.from(j));
            case 3 -> clear(s.slice(i, i + 1));
            case 4 -> assertEquals(i + 1, len(append(s.to(i), value)));
            default -> assertNotNull(s.ref(i));
        }
    }

    @Test
    void aRefNamesAPositionThroughSwapsAndCopies() {
        StructSlice<Deep> s = make(struct(Deep.class), 3);
        Cell first = s.ref(0).holder.cell;
        s.set(2, new Deep(new Holder(new Cell(7))));
        s.swap(0, 2);
        assertEquals(7, first.n);
        copy(s, s.from(1));
        assertEquals(0, first.n);
        s.get(0).holder.cell.n = 9;
        assertEquals(0, first.n);
    }

    @Test
    void aRecordThatCannotChangeIsNeverCopied() {
        Tree<Cell> zero = StructSlicesTest.<Tree<Cell>>typeOf(Tree.class).zero();
        Tree<Cell> leaf = new Tree<>(new Fixed(1), zero.children, zero, new Cell(1), new Cell(2));
        assertSame(leaf, Slices.clone(append(zero.children, leaf)).get(0));
    }

    @SuppressWarnings("unchecked")
    private static <T> GoType<T> typeOf(Class<?> generic) {
        return (GoType<T>) struct(generic);
    }

    @Test
    void aRecordsZeroIsThereHoweverTheArrayWasMade() {
        record Made(String name) {}
        record Wrapped(String name) {}
        record Grown(String name) {}
        assertEquals("", make(struct(Made.class), 0, 1).to(1).ref(0).name);
        assertEquals("", wrap(struct(Wrapped.class), new Wrapped[1]).get(0).name);
        assertEquals("", Slices.grow(nil(struct(Grown.class)), 1).to(1).get(0).name);
    }

    @Test
    void wrongElementsAreRefused() {
        record Unused(long n) {}
        RefusalsTest.assertRefused(
                NullPointerException.class, "type Unused", () -> append(nil(struct(Unused.class)), (Unused) null));
        RefusalsTest.assertRefused(
                NullPointerException.class,
                "type Cell",
                () -> make(struct(Cell.class), 1).set(0, null));
        RefusalsTest.assertRefused(
                IllegalArgumentException.class,
                "cannot use []*Fixed as []Fixed",
                () -> copy(make(struct(Fixed.class), 1), make(pointerTo(Fixed.class), 1)));
        RefusalsTest.assertRefused(
                IllegalArgumentException.class,
                "contains itself",
                () -> make(struct(Hen.class), 1).get(0));
    }
}
