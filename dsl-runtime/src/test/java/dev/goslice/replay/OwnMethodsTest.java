package dev.goslice.replay;

import static dev.goslice.Fmt.errorf;
import static dev.goslice.Go.*;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.goslice.*;
import dev.goslice.reflect.Reflect;
import dev.goslice.sort.Sort;
import dev.goslice.time.Location;
import dev.goslice.time.ParseError;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** The twin of testing/oracle/concurrency/interfaces.go: the packages that look into users' values and call their methods. */
class OwnMethodsTest extends Steps {
    record Code(long n) implements GoError {
        @Override
        public GoString error() {
            return Fmt.sprint("code ", n);
        }
    }

    record Items(LongSlice items) implements GoError, Errors.Is, Errors.As {
        @Override
        public GoString error() {
            return string("list");
        }

        @Override
        public boolean is(@Nullable GoError target) {
            return target == Errors.EOF;
        }

        @Override
        public boolean as(@Nullable Object target) {
            Lookup<Ptr<Code>> code = tryAs(target, ptrType(struct(Code.class)));
            if (code.ok()) {
                code.value().set(new Code(len(items)));
            }
            return code.ok();
        }
    }

    record Faulty(Object value) implements Fmt.GoStringer {
        @Override
        public String toString() {
            throw panic(value);
        }

        @Override
        public GoString goString() {
            return Fmt.sprint(1 / as(value, INT));
        }
    }

    record Failing(@Pointer Node target) implements GoError {
        @Override
        public GoString error() {
            return Fmt.sprint(target.value);
        }
    }

    @GoName("main.echo")
    record Echo(boolean fails) implements Fmt.Formatter, Fmt.Stringer {
        @Override
        public void format(Fmt.State state, int verb) {
            Fmt.fprint(state, "<", Fmt.formatString(state, verb), ">");
            if (fails) {
                throw panic("format");
            }
        }

        @Override
        public GoString string() {
            return GoString.of("unused");
        }
    }

    @GoName("main.node")
    static final class Node {
        double value;

        @Nullable
        Node next;
    }

    private final GoError one = Errors.newError("one");

    @Test
    void everyOutcomeIsGos() throws IOException {
        errors();
        methods();
        deepEquality();
        searches();
        assertRecorded("values/interfaces.tsv");
    }

    @Test
    void deepEqualFollowsAListTooLongForTheStack() {
        double[] values = new double[50_000];
        Node ring = ring(values);
        assertTrue(Reflect.deepEqual(ring, ring(values)));
        values[values.length - 1] = 1;
        assertFalse(Reflect.deepEqual(ring, ring(values)));
    }

    private void errors() {
        GoError two = new Code(2);
        record(
                "wrapping",
                describe(null),
                describe(one),
                describe(errorf("%w", two)),
                describe(errorf("%w", (Object) null)),
                describe(errorf("%w %w", one, null)),
                describe(errorf("%[2]w %[1]w %[2]w", one, two)),
                describe(errorf("%v", one)));
        record(
                "joining",
                describe(Errors.join(null, null)),
                describe(Errors.join(one)),
                describe(Errors.join(errorf("(%w)", Errors.join(new Items(ints(1, 2, 3)), one)), null, two)));
        record("syntax", () -> Fmt.sprintf("%#v %#v", one, errorf("%w", (Object) null)));
    }

    private Step describe(@Nullable GoError err) {
        GoSlice<GoError> causes = err instanceof Errors.Joined joined ? joined.unwrapAll() : nil(ERROR);
        Ptr<Code> code = ptr(new Code(0));
        return () -> all(
                err,
                Fmt.sprintf("%T", err),
                Errors.unwrap(err),
                causes,
                cap(causes),
                Errors.is(err, one),
                Errors.is(err, new Code(2)),
                Errors.is(err, Errors.EOF),
                Errors.is(err, new Items(nil(INT))),
                Errors.is(err, null),
                Errors.as(err, code, struct(Code.class)),
                code.get().n,
                both(Errors.asType(err, struct(Items.class))));
    }

    private void methods() {
        record(
                "panics",
                () -> Fmt.sprintf("%8v|%q|%d", new Faulty("a"), new Faulty(new Code(1)), new Faulty(2)),
                () -> Fmt.sprintf("%#v %#5v", new Faulty(0), new Faulty(1)),
                () -> Fmt.sprintf("%5v", all(1, new Faulty(7), 2)),
                () -> Fmt.sprintf("%s", zero(Failing.class)),
                () -> Fmt.sprintf("%v", new Faulty(new Faulty("twice"))));
        Object location = orTypedNil(null, Location.class);
        Object error = orTypedNil(null, ParseError.class);
        record(
                "nil receivers",
                () -> Fmt.sprintf(
                        "%v %7s %q %d %v", location, error, error, location, make(pointerTo(Location.class), 1)));
        Echo echo = new Echo(false);
        record(
                "formatter",
                () -> Fmt.sprintf(
                        "%v %+v %#v %-08.3é % x %T", echo, echo, echo, echo, make(struct(Echo.class), 1), echo),
                () -> Fmt.sprintf("%d", new Echo(true)));
    }

    private static Node ring(double... values) {
        Node first = new Node();
        Node last = first;
        for (int i = 0; i < values.length; i++) {
            last.value = values[i];
            last.next = i + 1 < values.length ? new Node() : first;
            last = last.next;
        }
        return first;
    }

    private void deepEquality() {
        DoubleSlice nans = floats(Double.NaN);
        GoSlice<Object> nested = make(ANY, 1);
        nested.set(0, nested);
        Node lone = new Node();
        lone.value = 1;
        GoType<Runnable> func = funcType(Runnable.class);
        Supplier<List<Object>> values = () -> Arrays.asList(
                null,
                1L,
                box(INT32, 1),
                0.0,
                -0.0,
                Double.NaN,
                "a",
                nil(INT),
                make(INT, 0),
                ints(1),
                box(LongArray.type(INT, 1), LongArray.of(ints(1))),
                nans,
                floats(Double.NaN),
                all(1, null),
                nested,
                all(nested),
                nilMap(STRING, INT),
                makeMap(STRING, INT),
                mapOf(STRING, INT, "a", 0),
                mapOf(STRING, INT, "b", 0),
                box(ptrType(INT), ptr(1L)),
                box(ptrType(INT), elementPtr(ints(1), 0)),
                orTypedNil(null, Node.class),
                ring(1),
                ring(1, 1),
                ring(1, 2),
                box(struct(Node.class), lone),
                copyOf(lone),
                new Items(ints(1)),
                new Items(nil(INT)),
                Errors.newError("a"),
                box(func, null),
                box(func, this::deepEquality),
                makeChan(INT));
        List<Object> these = values.get();
        List<Object> those = values.get();
        for (int i = 0; i < these.size(); i++) {
            Object a = these.get(i);
            int[] equal = IntStream.range(0, those.size())
                    .filter(j -> Reflect.deepEqual(a, those.get(j)))
                    .toArray();
            record("deepEqual " + i, () -> all(Reflect.deepEqual(a, a), wrap(equal)));
        }
    }

    private void searches() {
        LongSlice ints = ints(3, 1, 3, 2);
        DoubleSlice floats = floats(2, Double.NaN, -1);
        GoSlice<GoString> words = sliceOf(GO_STRING, string("b"), string("é"), string("a"));
        record(
                "searches",
                () -> all(Sort.intsAreSorted(ints), Sort.float64sAreSorted(floats), Sort.stringsAreSorted(words)),
                done(() -> Sort.ints(ints), () -> Sort.float64s(floats), () -> Sort.strings(words)),
                () -> all(ints, floats, words),
                () -> all(
                        Sort.searchInts(ints, 3),
                        Sort.IntSlice.search(ints, 9),
                        Sort.searchFloat64s(floats, 0),
                        Sort.searchStrings(words, "c"),
                        Sort.search(-1, i -> true),
                        Sort.search(Long.MAX_VALUE, i -> i >= 1L << 62),
                        found(Sort.find(4, i -> 3 - ints.at(i))),
                        found(Sort.find(4, i -> -ints.at(i)))),
                done(
                        () -> Sort.sort(Sort.reverse(new Sort.IntSlice(ints))),
                        () -> Sort.sort(Sort.reverse(new Sort.Float64Slice(floats))),
                        () -> Sort.stable(Sort.reverse(new Sort.StringSlice(words)))),
                () -> all(ints, floats, words, Fmt.sprintf("%T %[1]v", box(Sort.IntSlice.TYPE, ints))));
    }

    private static Object found(Sort.Found found) {
        return all(found.i(), found.found());
    }
}
