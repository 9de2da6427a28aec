package dev.goslice.language;

import static dev.goslice.Go.*;
import static org.junit.jupiter.api.Assertions.*;

import dev.goslice.*;
import dev.goslice.language.Declared.Narrow;
import dev.goslice.language.Declared.Point;
import dev.goslice.language.Declared.Size;
import dev.goslice.replay.Recording;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** The twin of testing/oracle/language/pointers.go. */
class PointersTest {
    @GoName("main.holder")
    static final class Holder {
        @Uint8
        int small;

        long wide;
        Point at = new Point(0, 0);
        LongSlice items = nil(INT);
    }

    private final Holder h = new Holder();
    private LongSlice other = make(INT, 3);
    private Ptr<Long> p;
    private Ptr<Long> q;
    private Ptr<Byte> small;
    private Ptr<Point> at;
    private Ptr<LongSlice> items;
    private LongArray view;

    @Test
    void pointersAliasAsInGo() throws IOException {
        h.items = make(INT, 2, 3);
        List<List<String>> rows = Recording.rows("language/pointers.tsv.gz");
        assertEquals(1500, rows.size());
        for (List<String> row : rows) {
            String result = outcome(() -> step(row.get(0), Long.parseLong(row.get(1)), Long.parseLong(row.get(2))));
            Object viewed = box(pointerTo(LongArray.type(INT, 2)), view);
            GoString state = Fmt.sprint(box(h), cap(h.items), other, viewed, outcome(() -> q.get()));
            assertEquals(row.subList(3, 5), List.of(result, state.toString()), row::toString);
        }
    }

    private static String outcome(Supplier<Object> operation) {
        Ptr<Object> result = ptr(null);
        Defer defer = new Defer();
        try {
            defer.add(() -> result.set(Objects.requireNonNullElse(recover(), result.get())));
            result.set(operation.get());
        } catch (Throwable t) {
            defer.caught(t);
        } finally {
            defer.run();
        }
        return Fmt.sprint(result.get()).toString();
    }

    private Object step(String name, long i, long v) {
        switch (name) {
            case "element" -> p = elementPtr(h.items, i);
            case "otherElement" -> p = elementPtr(other, i);
            case "viewElement" -> p = elementPtr(view.slice(), i);
            case "field" -> p = fieldPtr(h, "wide");
            case "nestedField" -> p = fieldPtr(at.get(), "x");
            case "variable" -> p = ptr(v);
            default -> {
                return change(name, i, v);
            }
        }
        return p.get();
    }

    private Object change(String name, long i, long v) {
        switch (name) {
            case "swap" -> {
                Ptr<Long> first = p;
                p = q;
                q = first;
                return Objects.equals(p, q);
            }
            case "write" -> {
                p.set(v);
                return equal(ptrType(INT), p, q);
            }
            case "take" -> {
                small = fieldPtr(h, "small");
                at = fieldPtr(h, "at");
                items = fieldPtr(h, "items");
                return small.get();
            }
            case "writeSmall" -> {
                small.set((byte) v);
                return h.small;
            }
            case "writeStruct" -> {
                at.set(new Point(v, i));
                return box(h.at);
            }
            case "append" -> {
                items.set(append(items.get(), v));
                return len(items.get());
            }
            case "reslice" -> {
                other = h.items.from(i);
                return len(other);
            }
            case "view" -> {
                view = LongArray.view(other, 2);
                return view;
            }
            case "overwrite" -> {
                Holder fresh = new Holder();
                fresh.wide = v;
                fresh.items = other;
                assign(h, fresh);
                return box(h);
            }
            default -> throw new IllegalArgumentException(name);
        }
    }

    @Test
    void aNarrowFieldIsBoxedAsItsElementsAre() {
        Narrow n = new Narrow();
        List<Object> values = List.of((byte) -1, (byte) -1, (short) -2, 65535, 0xFFFFFFFFL, -1L);
        for (int i = 0; i < values.size(); i++) {
            Ptr<Object> field = fieldPtr(n, Character.toString('a' + i));
            field.set(values.get(i));
            assertEquals(values.get(i), field.get());
        }
        assertEquals(List.of(-1, 255, -2, 65535, 0xFFFFFFFFL, -1L), List.of(n.a, n.b, n.c, n.d, n.e, n.f));
    }

    @Test
    void aPointerToAStructElementIsTheElementInPlace() {
        StructSlice<Point> points = make(struct(Point.class), 2);
        Point second = points.ref(1);
        Ptr<Point> pointer = elementPtr(points, 1);
        pointer.set(new Point(3, 4));
        assertSame(second, pointer.get());
        assertEquals("[{0 0} {3 4}]", points.toString());
    }

    @Test
    void misuseIsNamed() {
        assertTrue(assertThrows(IllegalArgumentException.class, () -> fieldPtr(h, "missing"))
                .getMessage()
                .endsWith("has no field 'missing'"));
        assertTrue(assertThrows(
                        IllegalArgumentException.class,
                        () -> fieldPtr(new Size(1, 2), "w").set(3L))
                .getMessage()
                .contains("use a class"));
        assertTrue(assertThrows(IllegalArgumentException.class, () -> pointerTo(INT))
                .getMessage()
                .contains("ptrType"));
    }
}
