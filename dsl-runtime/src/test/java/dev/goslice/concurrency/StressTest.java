package dev.goslice.concurrency;

import static dev.goslice.Go.*;
import static dev.goslice.time.Time.HOUR;
import static dev.goslice.time.Time.MICROSECOND;
import static dev.goslice.time.Time.MILLISECOND;
import static org.junit.jupiter.api.Assertions.*;

import dev.goslice.*;
import dev.goslice.runtime.GoRuntime;
import dev.goslice.sync.*;
import dev.goslice.sync.atomic.Atomic;
import dev.goslice.sync.atomic.Int64;
import dev.goslice.time.Time;
import dev.goslice.time.Timer;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Nothing is lost, doubled or hung. The seeds choose the shape of each run; {@code -Dseeds=N} tries more. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class StressTest {
    private static final int EACH = 300;

    static LongStream seeds() {
        return LongStream.range(0, Long.getLong("seeds", 6));
    }

    /** A failure is handed back, since one that a goroutine threw would end the JVM. */
    private static void inParallel(int goroutines, IntConsumer body) {
        Queue<Throwable> failures = new ConcurrentLinkedQueue<>();
        WaitGroup group = new WaitGroup();
        IntStream.range(0, goroutines)
                .forEach(id -> group.go(() -> {
                    try {
                        body.accept(id);
                    } catch (RuntimeException | AssertionError e) {
                        failures.add(e);
                    }
                }));
        group.await();
        assertEquals(List.of(), List.copyOf(failures));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyValueArrivesOnceAndInOrder(long seed) {
        Random shape = new Random(seed * 7919);
        List<Chan<Long>> channels = new ArrayList<>();
        for (int n = 1 + shape.nextInt(4); n > 0; n--) {
            channels.add(makeChan(INT, shape.nextInt(3) * shape.nextInt(3)));
        }
        int senders = 1 + shape.nextInt(5);
        AtomicIntegerArray arrivals = new AtomicIntegerArray(senders * EACH);
        AtomicInteger sending = new AtomicInteger(senders);
        inParallel(senders + 1 + shape.nextInt(5), id -> {
            Random random = new Random(seed * 100 + id);
            if (id >= senders) {
                receiveAll(channels, random, arrivals);
                return;
            }
            for (long value = id * EACH; value < (id + 1) * EACH; ) {
                value += trySend(channels, random, value) ? 1 : 0;
            }
            if (sending.decrementAndGet() == 0) {
                channels.forEach(Chan::close);
            }
        });
        IntStream.range(0, arrivals.length()).forEach(value -> assertEquals(1, arrivals.get(value), "value " + value));
    }

    private static boolean trySend(List<Chan<Long>> channels, Random random, long value) {
        if (random.nextInt(3) == 0) {
            channels.get(random.nextInt(channels.size())).send(value);
            return true;
        }
        Select select = new Select();
        int cases = 1 + random.nextInt(4);
        for (int i = 0; i < cases; i++) {
            select.send(channels.get(random.nextInt(channels.size())), value);
        }
        int chosen = finish(select, random);
        return chosen >= 0 && chosen < cases;
    }

    private static void receiveAll(List<Chan<Long>> channels, Random random, AtomicIntegerArray arrivals) {
        List<Chan<Long>> open = new ArrayList<>(channels);
        long[][] latest = new long[channels.size()][arrivals.length() / EACH];
        for (int left = open.size(); left > 0; ) {
            Select select = new Select();
            List<Select.Received<Long>> cases =
                    open.stream().map(select::receive).toList();
            int chosen = finish(select, random);
            if (chosen < 0 || chosen >= cases.size()) {
                continue;
            }
            if (cases.get(chosen).ok()) {
                int value = cases.get(chosen).value().intValue();
                arrivals.incrementAndGet(value);
                assertTrue(value >= latest[chosen][value / EACH]);
                latest[chosen][value / EACH] = value;
            } else {
                open.set(chosen, nilChan(INT));
                left--;
            }
        }
    }

    /** Runs a select as it is, with a default, or with a timeout that races its other cases. */
    private static int finish(Select select, Random random) {
        int way = random.nextInt(6);
        if (way == 0) {
            select.receive(Time.after(random.nextInt(50) * MICROSECOND));
        }
        return way == 1 ? select.poll() : select.await();
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void selectsThatBothSendAndReceivePairUpButNeverWithThemselves(long seed) {
        List<Chan<Long>> channels = List.of(makeChan(INT), makeChan(INT));
        Chan<Long> quit = makeChan(INT);
        Int64 balance = new Int64();
        Int64 pairs = new Int64();
        inParallel(2 + (int) (seed % 4), id -> {
            Random random = new Random(seed * 100 + id);
            for (int chosen = 0; chosen != 3; ) {
                int first = random.nextInt(2);
                Select select = new Select();
                select.send(channels.get(first), (long) id);
                select.send(channels.get(1 - first), (long) id);
                Select.Received<Long> partner = select.receive(channels.get(first));
                select.receive(quit);
                chosen = select.await();
                balance.add(chosen < 2 ? id + 1 : chosen == 2 ? -partner.value() - 1 : 0);
                assertFalse(chosen == 2 && partner.value() == id);
                if (chosen == 2 && pairs.add(1) == EACH) {
                    quit.close();
                }
            }
        });
        assertEquals(0, balance.load());
    }

    @Test
    void readyCasesAreChosenEvenly() {
        Chan<Long> closed = makeChan(INT);
        closed.close();
        int[] counts = new int[4];
        for (int i = 0; i < 9000; i++) {
            Select select = new Select();
            List.of(closed, makeChan(INT), closed, closed).forEach(select::receive);
            counts[select.await()]++;
        }
        // Ten standard deviations.
        assertEquals(0, counts[1]);
        IntStream.of(0, 2, 3).forEach(i -> assertEquals(3000, counts[i], 450));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void locksExclude(long seed) {
        Mutex mutex = new Mutex();
        RWMutex rw = new RWMutex();
        LongSlice counts = make(INT, 4);
        int goroutines = 2 + (int) (seed % 7);
        inParallel(goroutines, id -> {
            Random random = new Random(seed * 100 + id);
            for (int i = 0; i < EACH; i++) {
                increment(mutex, counts, random, 0);
                increment(rw, counts, random, 1, 2);
                rw.rLock();
                long seen = counts.at(1);
                dawdle(random);
                boolean whole = seen == counts.at(2);
                rw.rUnlock();
                assertTrue(whole);
                Atomic.addInt64(elementPtr(counts, 3), 1);
            }
        });
        counts.forEach(count -> assertEquals(goroutines * EACH, count));
        assertTrue(mutex.tryLock() && rw.tryLock());
    }

    private static void increment(Sync.Locker lock, LongSlice counts, Random random, int... indices) {
        lock.lock();
        for (int index : indices) {
            long before = counts.at(index);
            dawdle(random);
            counts.set(index, before + 1);
        }
        lock.unlock();
    }

    private static void dawdle(Random random) {
        if (random.nextInt(100) == 0) {
            Time.sleep(20 * MICROSECOND);
        }
    }

    @Test
    void aGreedyHolderDoesNotStarveAWaiter() {
        Mutex mutex = new Mutex();
        AtomicBoolean served = new AtomicBoolean();
        inParallel(2, id -> {
            for (int i = 0; id == 0 ? !served.get() : i < 10; i++) {
                mutex.lock();
                Time.sleep(100 * MICROSECOND);
                mutex.unlock();
                Time.sleep(id * 100 * MICROSECOND);
            }
            served.set(true);
        });
    }

    @Test
    void aWaitingWriterKeepsNewReadersOut() {
        RWMutex rw = new RWMutex();
        rw.rLock();
        WaitGroup writer = new WaitGroup();
        writer.go(rw::lock);
        while (rw.tryRLock()) {
            rw.rUnlock();
            GoRuntime.gosched();
        }
        rw.rUnlock();
        writer.await();
        rw.unlock();
        assertTrue(rw.tryRLock());
    }

    @Test
    void conditionsPassATurnRoundAndOnceRunsOnce() {
        Cond cond = Sync.newCond(new Mutex());
        Once once = new Once();
        int[] turnAndRuns = new int[2];
        inParallel(4, id -> {
            once.goDo(() -> {
                Time.sleep(MILLISECOND);
                turnAndRuns[1]++;
            });
            assertEquals(1, turnAndRuns[1]);
            for (int i = 0; i < 100; i++) {
                cond.l.lock();
                while (turnAndRuns[0] % 4 != id) {
                    cond.await();
                }
                turnAndRuns[0]++;
                cond.l.unlock();
                cond.broadcast();
            }
        });
        assertArrayEquals(new int[] {400, 1}, turnAndRuns);
    }

    @Test
    void aPoolGivesEachObjectToOneTaker() {
        Pool pool = new Pool(AtomicBoolean::new);
        inParallel(4, id -> {
            for (int i = 0; i < 5000; i++) {
                AtomicBoolean inUse = (AtomicBoolean) pool.get();
                assertFalse(inUse.getAndSet(true));
                inUse.set(false);
                pool.put(inUse);
            }
        });
    }

    @Test
    void resettingATimerReachesAReceiverThatIsAlreadyAsleep() {
        Timer timer = Time.newTimer(HOUR);
        Time.afterFunc(5 * MILLISECOND, () -> timer.reset(0));
        assertFalse(timer.c.receive().isZero());
    }

    @Test
    void anInterruptNeitherEndsAWaitNorIsLost() {
        Chan<Long> ch = makeChan(INT);
        Time.afterFunc(5 * MILLISECOND, () -> ch.send(7L));
        Thread.currentThread().interrupt();
        assertEquals(7, ch.iterator().next());
        Time.sleep(MILLISECOND);
        assertTrue(Thread.interrupted());
    }
}
