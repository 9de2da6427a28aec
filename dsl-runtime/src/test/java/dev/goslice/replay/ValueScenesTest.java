package dev.goslice.replay;

import static dev.goslice.Go.*;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.goslice.*;
import dev.goslice.os.Os;
import dev.goslice.runtime.GoRuntime;
import dev.goslice.sort.Sort;
import dev.goslice.sync.Mutex;
import dev.goslice.sync.Sync;
import dev.goslice.sync.atomic.Atomic;
import dev.goslice.testing.T;
import dev.goslice.testing.Testing;
import dev.goslice.time.Duration;
import dev.goslice.time.Time;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** The twin of testing/oracle/packages/values.go. */
class ValueScenesTest extends Scenes {
    @Test
    void arrays() throws ReflectiveOperationException {
        arraysOf(BoolArray.class, BOOL, sliceOf(BOOL, false, true, false, true));
        arraysOf(ByteArray.class, BYTE, bytes(1, 200, 3, 255));
        arraysOf(Int8Array.class, INT8, append(nil(INT8), 1, -56, 3, -1));
        arraysOf(ShortArray.class, INT16, append(nil(INT16), 1, -300, 3, -1));
        arraysOf(Uint16Array.class, UINT16, append(nil(UINT16), 1, 40000, 3, 65535));
        arraysOf(IntArray.class, INT32, append(nil(INT32), 1, -70000, 3, -1));
        arraysOf(Uint32Array.class, UINT32, append(nil(UINT32), 1, 3000000000L, 3, 4294967295L));
        arraysOf(LongArray.class, INT, ints(1, -5000000000L, 3, -1));
        arraysOf(FloatArray.class, FLOAT32, append(nil(FLOAT32), 1, 0.1, 3, -2.5));
        arraysOf(DoubleArray.class, FLOAT64, floats(1, 0.1, 3, -2.5));

        GoSlice<String> s = strings("a", "b", "c");
        GoArray<String, GoSlice<String>> view = Objects.requireNonNull(arrayView(s, 2));
        Object copied = copyOf(arrayType(STRING, 2), view);
        s.set(0, "z");
        say(view, copied, view.slice().cap(), Ints.signed(-2));
    }

    /** The classes of arrays have the same methods but no common type for them. */
    private <E> void arraysOf(Class<?> kind, GoType<E> element, GoSlice<E> s) throws ReflectiveOperationException {
        FixedArray<?, ?> copied = (FixedArray<?, ?>)
                kind.getMethod("of", GoSlice.class, long.class).invoke(null, s, 3);
        FixedArray<?, ?> view = (FixedArray<?, ?>)
                kind.getMethod("view", GoSlice.class, long.class).invoke(null, s, 3);
        Object whole = kind.getMethod("of", GoSlice.class).invoke(null, s);
        FixedArray<?, ?> twin = copied.copy();
        s.set(0, s.get(3));
        say(
                copied,
                view.toString(),
                whole,
                kind.getMethod("zero", long.class).invoke(null, 2),
                kind.getMethod("zero", GoType.class, long.class).invoke(null, element, 2),
                make(
                        (GoType<?>)
                                kind.getMethod("type", GoType.class, long.class).invoke(null, element, 2),
                        1));
        say(
                twin.equals(copied) && twin.hashCode() == copied.hashCode(),
                copied.equals(view),
                len(copied),
                cap(copied),
                view.slice().cap(),
                kind.getMethod("at", int.class).invoke(copied, 1),
                kind.getMethod("at", long.class).invoke(view, 0));
        for (Object ranged : List.of(view, s)) {
            for (Object step : (Iterable<?>) call(ranged, "rangeAt")) {
                say(call(step, "index"), call(step, "value"));
            }
        }
    }

    private static Object call(Object receiver, String name) throws ReflectiveOperationException {
        return receiver.getClass().getMethod(name).invoke(receiver);
    }

    @Test
    void atomics() throws ReflectiveOperationException {
        for (String type : List.of("Int64", "Uint32", "Uint64", "Uintptr")) {
            Ptr<Long> cell = ptr(4000000000L);
            Method load = Atomic.class.getMethod("load" + type, Ptr.class);
            Method swapIf = Atomic.class.getMethod("compareAndSwap" + type, Ptr.class, long.class, long.class);
            for (long operand : new long[] {3000000001L, 6}) {
                for (String name : List.of("add", "and", "or", "swap")) {
                    Method update = Atomic.class.getMethod(name + type, Ptr.class, long.class);
                    say(update.invoke(null, cell, operand), load.invoke(null, cell));
                }
                say(swapIf.invoke(null, cell, 6, 9), load.invoke(null, cell));
            }
        }
        var word = new dev.goslice.sync.atomic.Uint32();
        word.store(4000000000L);
        var pointer = new dev.goslice.sync.atomic.Pointer<Ptr<Long>>();
        Ptr<Long> first = ptr(1L);
        say(word.load(), pointer.swap(first) == null, pointer.swap(ptr(2L)) == first);
    }

    @Test
    void goroutines() {
        Chan<Long> c = makeChan(INT, 3);
        c.send(4L);
        c.send(5L);
        c.close();
        for (long v : c) {
            say(v);
        }
        Mutex mutex = new Mutex();
        AtomicLong calls = new AtomicLong();
        Supplier<Pair<Long, String>> once = Sync.onceValues(() -> new Pair<>(calls.incrementAndGet(), "x"));
        once.get();
        say(once.get().first(), once.get().second(), Sync.newCond(mutex).l == mutex);
        long before = GoRuntime.gomaxprocs(3);
        say(
                GoRuntime.gomaxprocs(0),
                GoRuntime.gomaxprocs(-1),
                GoRuntime.gomaxprocs(before),
                GoRuntime.numGoroutine() > 0);
        GoRuntime.Caller here = GoRuntime.caller(0);
        GoRuntime.Caller next = GoRuntime.caller(0);
        GoRuntime.Caller far = GoRuntime.caller(9999);
        say(next.line() - here.line(), here.ok(), far.file(), far.line(), far.ok());
    }

    @Test
    void sorting() {
        for (DoubleSlice s : List.of(make(FLOAT64, 0), floats(1, 2, 2, 4), floats(2, 1))) {
            say(Sort.sliceIsSorted(s, (i, j) -> s.at(i) < s.at(j)));
        }
        GoSlice<GoString> words = Strings.fields("1 2 2 4");
        for (int i = 0; i < 6; i++) {
            say(Sort.Float64Slice.search(floats(1, 2, 2, 4), i), Sort.StringSlice.search(words, "" + i));
        }
    }

    @Test
    void clocks() {
        Time.LOCAL = Time.fixedZone("HERE", 19800);
        Time t = Time.unix(1700000000, 5).utc();
        Result<ByteSlice> encoded = t.gobEncode();
        say(
                t.local(),
                t.toString(),
                t.local().location().toString(),
                encoded.value(),
                cap(encoded.value()),
                encoded.err());
        say(String.valueOf(Time.parse(Time.KITCHEN, "noon").err()));
        Time start = Time.now();
        Time fired = Time.after(Time.MILLISECOND).receive();
        say(
                fired.sub(start) >= Time.MILLISECOND,
                Time.until(start) < 0,
                new Duration(Duration.round(Time.until(start.add(Time.HOUR)), Time.HOUR)));
        for (int room : new int[] {0, 3, 64}) {
            ByteSlice b = make(BYTE, 1, 1 + room);
            for (Supplier<ByteSlice> grow : List.<Supplier<ByteSlice>>of(
                    () -> t.appendFormat(b, Time.KITCHEN),
                    () -> must(t.appendText(b)),
                    () -> must(t.appendBinary(b)))) {
                ByteSlice grown = grow.get();
                grown.set(0, grown.at(0) + 1);
                say(grown, cap(grown), b.to(cap(b)));
            }
        }
    }

    @Test
    void tests() {
        Testing.Outcome outcome = Testing.run("TestScene", t -> {
            say(
                    t.name(),
                    t.failed(),
                    t.skipped(),
                    t.deadline().ok(),
                    Testing.goShort(),
                    Testing.verbose(),
                    Testing.coverMode());
            say(must(Os.stat(t.tempDir())).isDir(), t.tempDir().equals(t.tempDir()));
            sayResults(Fmt.fprint(t.output(), "text\n"));
            List<T> begun = new ArrayList<>();
            for (String name : List.of("a b", "a b", "")) {
                boolean passed = t.run(name, sub -> {
                    begun.add(0, sub);
                    sub.skipNow();
                });
                say(
                        passed,
                        begun.get(0).name(),
                        begun.get(0).skipped(),
                        begun.get(0).failed());
            }
        });
        assertEquals(Testing.Status.PASSED, outcome.status(), outcome.log());
        Testing.benchmark(outer -> say(outer.run("once", b -> {
            long rounds = 0;
            while (b.loop()) {
                rounds++;
            }
            say(rounds == b.n, b.elapsed() > 0);
        })));
        AtomicBoolean agreed = new AtomicBoolean(true);
        Testing.benchmark(b -> {
            AtomicLong rounds = new AtomicLong();
            b.runParallel(pb -> {
                while (pb.next()) {
                    rounds.incrementAndGet();
                }
            });
            agreed.compareAndSet(true, rounds.get() == b.n);
        });
        say(agreed.get());
    }
}
