package dev.goslice.replay;

import static dev.goslice.Go.*;
import static dev.goslice.sync.atomic.Atomic.*;
import static dev.goslice.time.Time.HOUR;
import static dev.goslice.time.Time.MILLISECOND;

import dev.goslice.*;
import dev.goslice.runtime.GoRuntime;
import dev.goslice.sync.*;
import dev.goslice.sync.atomic.Bool;
import dev.goslice.sync.atomic.Int32;
import dev.goslice.sync.atomic.Int64;
import dev.goslice.sync.atomic.Pointer;
import dev.goslice.sync.atomic.Uint32;
import dev.goslice.sync.atomic.Uint64;
import dev.goslice.sync.atomic.Value;
import dev.goslice.time.*;
import java.io.IOException;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The twin of testing/oracle/concurrency/concurrency.go. */
class ConcurrencyTest extends Steps {
    private static final long MAX_UINT32 = 0xFFFFFFFFL;

    static final class Point {
        long x;
    }

    record Holder(Chan<Long> c) {}

    private long calls;

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void everyOutcomeIsGos() throws IOException {
        channels();
        locks();
        sharedMap();
        atomics();
        timers();
        assertRecorded("values/concurrency.tsv");
    }

    private static boolean poll(Chan<?> ch) {
        Select select = new Select();
        select.receive(ch);
        return select.poll() == 0;
    }

    private void channels() {
        Chan<Point> ch = makeChan(struct(Point.class), 2);
        Step receive = () -> {
            Lookup<Point> got = ch.receiveOk();
            return all(got.value(), got.ok(), len(ch), cap(ch));
        };
        Point p = new Point();
        Runnable send = () -> ch.send(p);
        Runnable step = () -> p.x++;
        Step fill = done(step, send, step, send, step, ch::close);
        record("buffered", fill, receive, receive, receive, done(send), done(ch::close));

        Chan<Long> none = nilChan(INT);
        record(
                "nil",
                () -> all(none, len(none), cap(none), none.isNil() && none.equals(nilChan(INT)), poll(none)),
                () -> Fmt.sprintf("%T %#v %v", none, none, zero(Holder.class)),
                done(none::close),
                () -> makeChan(INT, -1));

        Chan<Long> full = makeChan(INT, 1);
        Chan<Long> closed = makeChan(INT);
        closed.close();
        Step choose = () -> {
            Select select = new Select();
            select.receive(none);
            select.send(none, 1L);
            select.send(full, 7L);
            return select.poll();
        };
        Step receiveClosed = () -> {
            Select select = new Select();
            select.send(full, 8L);
            Select.Received<Long> got = select.receive(closed);
            return select.await() == 0 ? 0 : all(got.value(), got.ok());
        };
        record("select", choose, choose, receiveClosed, () -> {
            Select select = new Select();
            select.send(full, 8L);
            select.send(closed, 1L);
            return select.await();
        });

        Chan<Long> blocked = makeChan(INT);
        Chan<String> result = makeChan(STRING);
        go(() -> result.send(attempt(done(() -> blocked.send(1L)))));
        Time.sleep(5 * MILLISECOND);
        blocked.close();
        record("closed under a sender", result::receive);

        go(() -> {
            Defer defer = new Defer();
            try {
                defer.add(() -> result.send(Fmt.sprint(recover()).toString()));
                GoRuntime.goexit();
            } catch (Throwable t) {
                defer.caught(t);
            } finally {
                defer.run();
            }
        });
        record("goexit", result::receive);
    }

    private void locks() {
        Stream<Class<?>> structs = Stream.of(
                Mutex.class,
                RWMutex.class,
                WaitGroup.class,
                Once.class,
                Int32.class,
                Uint64.class,
                Bool.class,
                Value.class,
                Pointer.class,
                Time.class,
                Cond.class,
                Pool.class,
                Map.class);
        record("sizes", () -> all(structs.map(type -> sizeOf(struct(type))).toArray()));
        Mutex lock = new Mutex();
        record(
                "mutex",
                () -> all(lock.tryLock(), lock.tryLock()),
                done(() -> assign(lock, new Mutex())),
                lock::tryLock);

        RWMutex rw = zero(RWMutex.class);
        record(
                "rwmutex",
                () -> all(rw.tryRLock(), rw.tryRLock(), rw.tryLock()),
                done(rw::rUnlock),
                done(rw.rLocker()::unlock),
                () -> all(rw.tryLock(), rw.tryRLock(), rw.tryLock()));

        WaitGroup group = zero(WaitGroup.class);
        record("waitgroup", done(group::goWait), done(group::done));

        Once once = zero(Once.class);
        Runnable fail = () -> {
            calls++;
            throw panic("once");
        };
        Runnable onceFunc = Sync.onceFunc(fail);
        Supplier<Long> onceValue = Sync.onceValue(() -> ++calls);
        Step doOnce = done(() -> once.goDo(fail));
        record(
                "once",
                doOnce,
                doOnce,
                done(onceFunc),
                done(onceFunc),
                () -> all(onceValue.get(), onceValue.get(), calls));

        Pool pool = zero(Pool.class);
        Step stock = done(() -> pool.goNew = () -> "new", () -> pool.put(null), () -> pool.put("spare"));
        record("pool", pool::get, stock, pool::get, pool::get);
    }

    private void sharedMap() {
        Map m = zero(Map.class);
        record(
                "map",
                () -> both(m.load(1)),
                () -> both(m.loadOrStore(1, "a")),
                () -> both(m.loadOrStore(1L, "b")),
                () -> both(m.swap(1, null)),
                () -> all(
                        m.compareAndSwap(1, "a", 2),
                        m.compareAndSwap(1, null, 3),
                        m.compareAndSwap(2, null, 3),
                        m.compareAndDelete(1, 3.0)),
                () -> both(m.loadAndDelete(1)),
                done(() -> m.store(Double.NaN, 1), () -> m.store("k", 2)),
                () -> both(m.load(Double.NaN)),
                () -> {
                    Ptr<Long> sum = ptr(0L);
                    m.range((key, value) -> {
                        sum.set(sum.get() + as(value, INT));
                        m.delete(key);
                        return true;
                    });
                    return sum.get();
                },
                done(m::clear),
                () -> both(m.load("k")));
    }

    private void atomics() {
        Int32 i = new Int32();
        Uint32 u = new Uint32();
        Int64 l = zero(Int64.class);
        Bool flag = new Bool();
        record(
                "integers",
                () -> all(
                        i.add(Integer.MAX_VALUE),
                        i.add(1),
                        i.or(6),
                        i.and(3),
                        i.swap(-1),
                        i.compareAndSwap(-1, 5),
                        i.load()),
                () -> all(
                        u.add(MAX_UINT32),
                        u.and(0xF0000003L),
                        u.or(4),
                        u.compareAndSwap(0xF0000007L, 1),
                        u.swap(9),
                        u.add(MAX_UINT32)),
                () -> all(l.add(1L << 40), l.or(6), l.and(3), l.swap(-1), l.compareAndSwap(0, 5), l.load()),
                () -> all(flag.swap(true), flag.compareAndSwap(false, false), flag.load()));

        Ptr<Integer> a = ptr(0);
        Ptr<Long> b = elementPtr(make(UINT32, 1), 0);
        Ptr<Long> c = fieldPtr(new Point(), "x");
        record(
                "functions",
                () -> all(
                        addInt32(a, Integer.MAX_VALUE),
                        addInt32(a, 1),
                        orInt32(a, 6),
                        andInt32(a, 3),
                        swapInt32(a, -1),
                        compareAndSwapInt32(a, -1, 5),
                        loadInt32(a)),
                () -> all(addUint32(b, MAX_UINT32), addUint32(b, 2), orUint32(b, 1L << 31), loadUint32(b)),
                () -> all(
                        addInt64(c, 1L << 40),
                        compareAndSwapInt64(c, 0, 1),
                        compareAndSwapInt64(c, 1L << 40, 2),
                        swapInt64(c, 3)));

        Pointer<Ptr<Long>> pointer = new Pointer<>();
        LongSlice numbers = ints(1, 1);
        record(
                "pointer",
                () -> all(
                        pointer.compareAndSwap(null, elementPtr(numbers, 0)),
                        pointer.compareAndSwap(elementPtr(numbers, 1), null),
                        pointer.compareAndSwap(elementPtr(numbers, 0), null),
                        pointer.load() == null));

        Value v = new Value();
        record(
                "value",
                v::load,
                done(() -> v.store(null)),
                () -> all(v.compareAndSwap(1, 2), v.compareAndSwap(null, 3), v.swap(4L)),
                done(() -> v.store("a")),
                () -> v.swap(null),
                () -> v.swap(1.5),
                () -> v.compareAndSwap("a", 1),
                () -> v.compareAndSwap("a", "b"),
                () -> v.compareAndSwap(4, null),
                () -> all(v.compareAndSwap(4, 5), v.load()));
    }

    private void timers() {
        Timer timer = Time.newTimer(0);
        Time.sleep(MILLISECOND);
        record(
                "timer",
                () -> all(len(timer.c), cap(timer.c), timer.reset(HOUR), poll(timer.c), timer.stop(), timer.stop()),
                () -> {
                    Time start = Time.now();
                    return all(
                            timer.reset(2 * MILLISECOND),
                            timer.c.receive().sub(start) >= MILLISECOND,
                            Time.since(start) >= 2 * MILLISECOND,
                            timer.stop());
                },
                () -> zero(Timer.class).stop());

        Chan<Boolean> ran = makeChan(BOOL);
        Timer delayed = Time.afterFunc(HOUR, () -> ran.send(true));
        record(
                "afterFunc",
                () -> all(
                        delayed.c.isNil(),
                        delayed.reset(0),
                        ran.receive(),
                        delayed.reset(-1),
                        ran.receive(),
                        delayed.stop()));

        Ticker ticker = Time.newTicker(MILLISECOND);
        record(
                "ticker",
                () -> ticker.c.receive().before(ticker.c.receive()),
                done(ticker::stop),
                done(() -> Time.sleep(3 * MILLISECOND)),
                () -> all(poll(ticker.c), Time.tick(0).isNil()),
                done(() -> ticker.reset(0)),
                () -> Time.newTicker(-1));

        Time now = Time.now();
        record(
                "monotonic",
                () -> all(
                        equal(now, now.round(0)),
                        now.equal(now.round(0)),
                        new Duration(now.add(HOUR).sub(now)),
                        new Duration(now.add(Long.MAX_VALUE).sub(now)),
                        new Duration(now.sub(Time.ZERO))));
        record(
                "locations",
                load("Nowhere/Town"),
                load("../x"),
                load(""),
                () -> Time.unix(1_700_000_000, 0).in(Time.loadLocation("EST").value()),
                () -> Time.ZERO.in(null));
    }

    private static Step load(String name) {
        Result<Location> loaded = Time.loadLocation(name);
        return () -> all(loaded.value() == null, loaded.value() == Time.UTC, loaded.err());
    }
}
