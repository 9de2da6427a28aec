package dev.goslice.language;

import static dev.goslice.Go.*;
import static dev.goslice.language.Declared.*;
import static org.junit.jupiter.api.Assertions.*;

import dev.goslice.*;
import dev.goslice.replay.Recording;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** The twin of testing/oracle/language/interfaces.go, and what only Java can get wrong. */
class InterfacesTest {
    private static final Pattern ADDRESS = Pattern.compile("\\b(0x)?[0-9a-f]{10,15}\\b");

    private static final List<GoType<?>> ASSERTED = List.of(
            INT,
            INT32,
            UINT8,
            GO_STRING,
            Color.TYPE,
            LIST,
            sliceType(INT),
            sliceType(Color.TYPE),
            ByteArray.type(BYTE, 2),
            DIGEST,
            pointerTo(ByteArray.type(BYTE, 2)),
            struct(Point.class),
            pointerTo(Point.class),
            struct(Money.class),
            struct(Size.class),
            pointerTo(Size.class),
            ptrType(INT),
            mapType(Color.TYPE, WORD),
            ERROR,
            interfaceType(Fmt.Stringer.class, "fmt.Stringer"),
            ANY);

    private final Point sharedPoint = new Point(1, 2);
    private final Failure sharedFailure = new Failure(3);
    private final Ptr<LongSlice> sharedInts = ptr(ints(4, 5));
    private final ByteArray sharedArray = ByteArray.of(bytes(6, 7));
    private final Ptr<Long> sharedColor = ptr(8L);

    private final List<String> rows = new ArrayList<>();

    @Test
    void valuesPrintCompareAndAssertAsInGo() throws IOException {
        rows.add(Fmt.sprintf(
                        "sizes\t%d\t%d\t%d",
                        sizeOf(struct(Narrow.class)), sizeOf(struct(Tree.class)), sizeOf(struct(Size.class)))
                .toString());
        List<@Nullable Object> values = operands();
        for (int i = 0; i < values.size(); i++) {
            describe(i, values.get(i), operands());
        }
        List<String> expected = Recording.rows("language/interfaces.tsv.gz").stream()
                .map(row -> String.join("\t", row))
                .toList();
        assertEquals(
                List.of(), rows.stream().filter(row -> !expected.contains(row)).toList());
        assertEquals(expected, rows);
    }

    private void describe(int i, @Nullable Object x, List<@Nullable Object> twins) {
        for (String verb : List.of("%v", "%+v", "%#v", "%T", "%d", "%s", "%x")) {
            row(i, verb, Fmt.sprintf(verb, new Object[] {x}));
        }
        row(i, "between", Fmt.sprint(1, x, 1));
        for (int j = 0; j < twins.size(); j++) {
            Object twin = twins.get(j);
            String result = Recording.outcome(() -> equalAny(x, twin));
            if (!result.equals("false")) {
                row(i, "== " + j, result);
            }
        }
        row(i, "key", Recording.outcome(() -> {
            GoMap<Object, Long> m = makeMap(ANY, INT);
            m.set(x, 1);
            return m.get(twins.get(i));
        }));
        for (int j = 0; j < ASSERTED.size(); j++) {
            row(i, "as " + j, assertion(x, ASSERTED.get(j)));
        }
    }

    private static <T> GoString assertion(@Nullable Object x, GoType<T> type) {
        Lookup<T> tried = tryAs(x, type);
        assertEquals(tried.ok(), is(x, type));
        GoString line = Fmt.sprintf("%t %v; ", tried.ok(), box(type, tried.value()));
        try {
            return line.concat(Fmt.sprint(new Object[] {box(type, as(x, type))}));
        } catch (GoPanic panic) {
            return line.concat(panic.getMessage());
        }
    }

    private void row(int i, String what, CharSequence result) {
        rows.add(i + " " + what + "\t"
                + ADDRESS.matcher(Fmt.sprintf("%+q", result)).replaceAll("@"));
    }

    private List<@Nullable Object> operands() {
        GoMap<Long, GoString> words = makeMap(Color.TYPE, WORD);
        words.set(2, string("b"));
        words.set(1, string("a"));
        return Arrays.asList(
                null,
                box(BOOL, true),
                box(INT, 1),
                box(INT8, -1),
                box(INT16, 1),
                box(INT32, 1),
                box(INT64, 1),
                box(UINT, 1),
                box(UINT8, 255),
                box(UINT16, 65535),
                box(UINT32, 1),
                box(UINT64, -1),
                box(UINTPTR, 1),
                box(FLOAT32, 0.1f),
                box(FLOAT64, 1),
                box(FLOAT64, Double.NaN),
                "a",
                rawString("\377"),
                new Color(1),
                box(Color.TYPE, 2),
                box(LEVEL, 200),
                box(WORD, string("a")),
                box(LIST, ints(1)),
                box(LIST, nil(INT)),
                box(DIGEST, ByteArray.of(bytes(1, 2))),
                box(sliceType(INT), ints(1)),
                sliceOf(Color.TYPE, 1, 2),
                sliceOf(LEVEL, 65),
                bytes(65),
                sliceOf(struct(Money.class), new Money(1)),
                sliceOf(struct(Failure.class), new Failure(1)),
                sliceOf(ANY, new Color(1), null, sharedPoint),
                box(ByteArray.of(bytes(1, 2))),
                ByteArray.of(bytes(1, 3)),
                LongArray.of(sliceOf(Color.TYPE, 1)),
                arrayOf(strings("a")),
                arrayOf(sliceOf(sliceType(INT), ints(1))),
                words,
                box(new Point(1, 2)),
                box(struct(Point.class), new Point(1, 3)),
                sharedPoint,
                box(pointerTo(struct(Point.class)), new Point(1, 2)),
                orTypedNil(null, Point.class),
                box(new Money(5)),
                new Money(5),
                box(new Failure(3)),
                sharedFailure,
                box(pointerTo(Failure.class), null),
                new Size(1, 2),
                box(pointerTo(Size.class), new Size(1, 2)),
                new Tagged(1, 0.0),
                new Tagged(1, -0.0),
                new Tagged(1, ints()),
                new Tagged(2, ints()),
                new Tagged(1, box(new Point(1, 2))),
                box(narrow()),
                box(zero(Tree.class)),
                box(tree()),
                box(ptrType(INT), elementPtr(sharedInts.get(), 0)),
                box(ptrType(INT), elementPtr(sharedInts.get(), 1)),
                box(ptrType(INT), fieldPtr(sharedPoint, "x")),
                box(ptrType(INT), null),
                box(ptrType(sliceType(INT)), sharedInts),
                box(pointerTo(ByteArray.type(BYTE, 2)), sharedArray),
                box(ColorPointer.TYPE, sharedColor));
    }

    private static Narrow narrow() {
        Narrow n = new Narrow();
        n.a = -1;
        n.b = 255;
        n.c = -2;
        n.d = 65535;
        n.e = 0xFFFFFFFFL;
        n.f = -1;
        return n;
    }

    private Tree tree() {
        Tree t = new Tree();
        t.tint = 1;
        t.hidden = 2;
        t.price.cents = 3;
        t.sum = ByteArray.of(bytes(4, 5));
        t.kids = make(struct(Tree.class), 1);
        t.index = makeMap(GO_STRING, Color.TYPE);
        t.index.set("k", 6);
        t.next = new Tree();
        t.count = elementPtr(sharedInts.get(), 0);
        t.err = sharedFailure;
        return t;
    }

    @Test
    void aStructIsCopiedOnItsWayInAndOut() {
        Tree original = tree();
        Object held = box(original);
        original.price.cents++;
        as(held, struct(Tree.class)).sum.set(0, 9);
        Tree kept = as(held, struct(Tree.class));
        assertEquals("$3 [4 5]", Fmt.sprint(kept.price, kept.sum).toString());
    }

    @Test
    void aBlankFieldIsNotCompared() {
        Narrow padded = narrow();
        padded.padding = 7;
        assertTrue(equal(narrow(), padded));
        assertEquals(box(narrow()).hashCode(), box(padded).hashCode());
    }

    @Test
    void javasOwnValuesStandForGos() {
        assertEquals(1L, as(1, INT));
        assertEquals(string("a"), as("a", GO_STRING));
        assertEquals("a", as(string("a"), STRING));
        assertTrue(equalAny("a", string("a")) && equalAny(1, 1L) && equalAny('a', box(RUNE, 97)));
        assertTrue(equalAny(new java.math.BigInteger("123"), new java.math.BigInteger("123")));
    }

    @Test
    void namesakesAreDistinctButPrintAlike() {
        Object first = box(named(INT, "main.T"), 1);
        GoType<Long> second = named(INT, "main.T#2");
        assertTrue(is(first, named(INT, "main.T")));
        assertEquals(
                "interface conversion: error is main.T, not main.T (types from different scopes)",
                assertThrows(GoPanic.class, () -> as(first, second, ERROR)).getMessage());
    }

    @Test
    void aFunctionIsKnownByItsGoName() {
        GoType<LongPredicate> ofInt = funcType(LongPredicate.class, "func(int) bool");
        Object held = box(ofInt, n -> n > 0);
        assertTrue(as(held, ofInt).test(1));
        assertFalse(is(held, funcType(LongPredicate.class, "func(uint) bool")));
        assertEquals(
                "runtime error: comparing uncomparable type func(int) bool",
                assertThrows(GoPanic.class, () -> equalAny(held, held)).getMessage());
    }

    @Test
    void anAdapterIsSeenThrough() {
        record AsTask(Object adapted) implements Adapter, Runnable {
            @Override
            public void run() {}
        }
        AsTask task = new AsTask(sharedFailure);
        assertSame(sharedFailure, as(task, pointerTo(Failure.class)));
        assertSame(sharedFailure, as(task, ERROR));
        assertSame(task, as(task, interfaceType(Runnable.class)));
        assertEquals(0, Slices.index(sliceOf(ANY, sharedFailure), task));
        assertEquals("failure 3 *main.failure", Fmt.sprintf("%v %T", task, task).toString());
    }

    @Test
    void onlyTheStandInTurnsBackIntoNull() {
        assertNull(orNull(orTypedNil(null, Point.class)));
        Point zero = zero(Point.class);
        assertSame(zero, orNull(orTypedNil(zero, Point.class)));
    }
}
