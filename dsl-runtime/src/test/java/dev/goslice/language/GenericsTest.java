package dev.goslice.language;

import static dev.goslice.Go.*;
import static org.junit.jupiter.api.Assertions.*;

import dev.goslice.*;
import dev.goslice.language.Declared.Color;
import dev.goslice.language.Declared.Point;
import dev.goslice.replay.Recording;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The twin of testing/oracle/language/generics.go. */
class GenericsTest {
    private static final GoType<Point> POINT = struct(Point.class);

    @GoName("main.entry")
    record Entry<K, V>(
            @GoName("Key") K key, @GoName("Value") V value) {}

    @GoName("main.table")
    static final class Table<K, V> {
        Entry<K, V> last;
        StructSlice<Entry<K, V>> all;
    }

    @Test
    void instancesAreAsInGo() throws IOException {
        Stream<GoString> lines = Stream.of(
                describe(struct(Entry.class, INT, GO_STRING)),
                describe(struct(Entry.class, UINT8, BOOL)),
                describe(struct(Entry.class, sliceType(INT), POINT)),
                describe(struct(Table.class, GO_STRING, POINT)),
                describe(struct(Table.class, Color.TYPE, pointerTo(Point.class))),
                copies());
        assertEquals(
                Recording.rows("language/generics.tsv.gz"),
                lines.map(line -> List.of(line.toString())).toList());
    }

    private static <T> GoString describe(GoType<T> type) {
        GoSlice<T> grown = nil(type);
        for (int i = 0; i < 40; i++) {
            grown = grown.append(type.zero());
        }
        return Fmt.sprintf("%#v %d %d", box(type, type.zero()), sizeOf(type), cap(grown));
    }

    private static GoString copies() {
        GoType<Entry<Long, Point>> byValue = struct(Entry.class, INT, POINT);
        GoType<Entry<Long, Point>> byPointer = struct(Entry.class, INT, pointerTo(Point.class));
        GoType<Table<Long, Point>> table = struct(Table.class, INT, POINT);
        Point p = new Point(1, 2);
        GoSlice<Entry<Long, Point>> values = sliceOf(byValue, new Entry<>(1L, p));
        GoSlice<Entry<Long, Point>> pointers = sliceOf(byPointer, new Entry<>(1L, p));
        Table<Long, Point> kept = table.zero();
        Table<Long, Point> other = table.zero();
        kept.last = values.get(0);
        assign(table, other, kept);
        kept.last.value().x = 3;
        p.x = 4;
        GoMap<Entry<Long, Point>, Long> seen = makeMap(byValue, INT);
        seen.set(new Entry<>(1L, new Point(1, 2)), 5);
        return Fmt.sprint(
                values,
                box(pointers.get(0).value()),
                box(table, other),
                equal(byValue, other.last, values.get(0)),
                seen.get(values.get(0)));
    }

    @Test
    void aFieldsDeclarationBindsWhatItCan() {
        record Holder(Pair<Long, String> pair) {}
        assertEquals(
                "[{{0 }}] 24",
                Fmt.sprint(make(struct(Holder.class), 1), sizeOf(struct(Holder.class)))
                        .toString());
    }

    @Test
    void theNumberOfArgumentsMustFit() {
        String message = assertThrows(IllegalArgumentException.class, () -> struct(Entry.class, INT))
                .getMessage();
        assertTrue(message.endsWith("it takes 2 type arguments, not 1"), message);
    }
}
