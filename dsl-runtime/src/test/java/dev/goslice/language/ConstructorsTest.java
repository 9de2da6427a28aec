package dev.goslice.language;

import static dev.goslice.Go.*;
import static org.junit.jupiter.api.Assertions.*;

import dev.goslice.*;
import dev.goslice.language.Declared.Point;
import dev.goslice.language.Declared.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A copy runs a constructor, and no program may be able to tell. */
class ConstructorsTest {
    private static final List<Object> REGISTRY = new ArrayList<>();
    private static final AtomicLong SEQUENCE = new AtomicLong();
    private static final long[] COUNTS = {0};
    private static final Point TOTAL = new Point(0, 0);
    private static final LongSlice SHARED = ints(0);
    private static long next;

    private static long fresh() {
        return ++next;
    }

    static class Counts {
        long id = ++next;
    }

    static final class Inherits extends Counts {}

    static final class ThroughMethod {
        long id = fresh();
    }

    abstract static class Hooked {
        Hooked() {
            made();
        }

        void made() {}
    }

    static final class Overrides extends Hooked {
        @Override
        void made() {
            next++;
        }
    }

    static final class Registers {
        Registers() {
            REGISTRY.add(this);
        }
    }

    static final class Sequenced {
        long id = SEQUENCE.incrementAndGet();
    }

    static final class InArray {
        long id = COUNTS[0]++;
    }

    static final class InObject {
        long id = TOTAL.x++;
    }

    static final class InSlice {
        InSlice() {
            SHARED.set(0, 1);
        }
    }

    static final class Prints {
        Prints() {
            println("made");
        }
    }

    static final class Logs {
        Logs() {
            System.err.println("made");
        }
    }

    static final class AfterSwitches {
        long wide = 1L << 40;

        AfterSwitches(int dense, String sparse) {
            switch (dense) {
                case 1, 2, 3 -> wide = 2;
                default -> wide = sparse.length() + 1000;
            }
            switch (sparse) {
                case "a", "zzz" -> wide = 3;
                default -> next++;
            }
        }
    }

    record Counted(long x) {
        Counted {
            next++;
        }
    }

    record Scaled(double weight, long cents, Point at) {
        Scaled {
            cents *= 100;
        }
    }

    record Swapped(Point a, Point b) {
        Swapped(Point a, Point b) {
            this.a = b;
            this.b = a;
        }
    }

    record Shifted(long x) {
        Shifted {
            x++;
        }
    }

    static Stream<Arguments> visible() {
        return Stream.of(
                Arguments.of(Counts.class, "assigns the static field ConstructorsTest.next"),
                Arguments.of(Inherits.class, "an empty Inherits()"),
                Arguments.of(ThroughMethod.class, "ConstructorsTest.next"),
                Arguments.of(Overrides.class, "ConstructorsTest.next"),
                Arguments.of(Registers.class, "may change the object in the static field ConstructorsTest.REGISTRY"),
                Arguments.of(Sequenced.class, "SEQUENCE"),
                Arguments.of(InArray.class, "COUNTS"),
                Arguments.of(InObject.class, "TOTAL"),
                Arguments.of(InSlice.class, "SHARED"),
                Arguments.of(Prints.class, "calls Go.println"),
                Arguments.of(Logs.class, "System.err"),
                Arguments.of(AfterSwitches.class, "ConstructorsTest.next"),
                Arguments.of(Counted.class, "in a static method that makes the record"),
                Arguments.of(Scaled.class, "changes 'cents'"),
                Arguments.of(Swapped.class, "changes 'a'"),
                Arguments.of(Shifted.class, "changes 'x'"));
    }

    @ParameterizedTest
    @MethodSource("visible")
    void aTypeIsRefusedBeforeItsConstructorHasAnEffect(Class<?> type, String advice) {
        String before = effects();
        String message =
                assertThrows(IllegalArgumentException.class, () -> zero(type)).getMessage();
        assertTrue(message.contains(advice), message);
        assertEquals(before, effects());
    }

    private static String effects() {
        return List.of(next, REGISTRY.size(), SEQUENCE.get(), COUNTS[0], TOTAL.x, SHARED.at(0))
                .toString();
    }

    static final class ReadsConstants {
        static final GoString NAME = string("name");

        GoString name = NAME.concat("!");
        Point corner = copyOf(TOTAL);
        LongSlice shared = SHARED;
        long first = Math.max(TOTAL.x, len(SHARED));
        GoArray<String, GoSlice<String>> labels = array(STRING, 2);
        GoMap<Long, Tree> trees = makeMap(Declared.Color.TYPE, pointerTo(Tree.class));
        Runnable later = () -> next++;
    }

    static final class FillsItsOwn {
        LongSlice squares = make(INT, 3);
        StringBuilder text = new StringBuilder().append(next);

        FillsItsOwn() {
            for (int i = 0; i < len(squares); i++) {
                squares.set(i, (long) i * i);
            }
        }
    }

    static final class OneOfTwoThrows {
        long x;

        OneOfTwoThrows(String digits) {
            x = Long.parseLong(digits);
        }

        OneOfTwoThrows(long x, long y) {
            this.x = x + y;
        }
    }

    record Checked(long count, double weight, Point at) {
        Checked {
            Objects.requireNonNull(at);
            if (count < 0) {
                throw new IllegalArgumentException("negative: " + count);
            }
        }
    }

    record Doubled(long x) {
        Doubled {
            x *= 2;
        }
    }

    @ParameterizedTest
    @ValueSource(
            classes = {
                Tree.class,
                ReadsConstants.class,
                FillsItsOwn.class,
                OneOfTwoThrows.class,
                Checked.class,
                Doubled.class
            })
    <T> void aConstructorThatNoOneCanSeeIsAccepted(Class<T> type) {
        String before = effects();
        T zero = zero(type);
        assertEquals(
                Fmt.sprint(box(zero)),
                Fmt.sprint(box(append(nil(struct(type)), zero).get(0))));
        assertEquals(before, effects());
    }

    static final class Item {
        static long last;

        long id;

        private Item(long id, long unused) {
            this.id = id;
        }

        Item() {
            id = ++last;
        }
    }

    @Test
    void copiesTakeTheConstructorThatHasNoEffect() {
        StructSlice<Item> items = nil(struct(Item.class));
        for (int i = 0; i < 4; i++) {
            items = append(items, new Item());
        }
        assertEquals("[{1} {2} {3} {4}]", items.toString());
    }

    @Test
    void printingAndComparingNeedNoConstructor() {
        Counts counts = new Counts();
        String before = effects();
        assertEquals("{" + counts.id + "}", Fmt.sprint(counts).toString());
        assertTrue(equal(counts, counts));
        assertEquals(before, effects());
        assertTrue(equalAny(new Scaled(0, 1, TOTAL), new Scaled(-0.0, 1, copyOf(TOTAL))));
    }

    @Test
    void aCopySharesNoNestedObjectWithItsOriginalOrItsSiblings() {
        Tree original = new Tree();
        original.sum.set(0, 1);
        Tree first = copyOf(original);
        Tree second = copyOf(original);
        first.sum.set(0, 2);
        first.price.cents = 3;
        assertEquals(
                "[1 0] [1 0] $0",
                Fmt.sprint(original.sum, second.sum, second.price).toString());
    }

    static final class Outer {
        Inner inner = new Inner();
    }

    static final class Inner {
        static final StructSlice<Outer> TABLE = append(nil(struct(Outer.class)), new Outer());

        long x;
    }

    @Test
    void aStaticTableOfTheStructIsNoCycle() {
        assertEquals(8, sizeOf(struct(Outer.class)));
    }

    @GoName("main.row")
    record Row(LongSlice bits, ByteArray key) {
        static final Row ZERO = new Row(nil(UINT64), ByteArray.zero(3));
    }

    record Annotated(
            @Unsigned LongSlice bits,
            @Length(3) ByteArray key,
            @As(Declared.Color.class) LongSlice tints) {}

    @Test
    void aRecordTellsItsFieldsTypesByAConstantOrAnnotations() {
        assertEquals(
                "main.row{bits:[]uint64(nil), key:[3]uint8{0x0, 0x0, 0x0}}",
                Fmt.sprintf("%#v", zero(Row.class)).toString());
        assertEquals(
                "Annotated{bits:[]uint64(nil), key:[3]uint8{0x0, 0x0, 0x0}, tints:[]main.color(nil)}",
                Fmt.sprintf("%#v", zero(Annotated.class)).toString());
    }
}
