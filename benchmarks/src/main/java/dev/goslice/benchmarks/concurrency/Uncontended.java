package dev.goslice.benchmarks.concurrency;

import static dev.goslice.Go.*;

import dev.goslice.*;
import dev.goslice.benchmarks.Cases;
import dev.goslice.sync.Map;
import dev.goslice.sync.Mutex;
import dev.goslice.sync.Pool;
import dev.goslice.sync.RWMutex;
import dev.goslice.sync.atomic.Atomic;
import dev.goslice.sync.atomic.Int64;
import dev.goslice.time.Time;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/** One use of each, by one thread. */
public class Uncontended extends Cases {
    private final Mutex lock = new Mutex();
    private final RWMutex rw = new RWMutex();
    private final Int64 counter = new Int64();
    private final Ptr<Long> variable = ptr(0L);
    private final Pool pool = new Pool(Object::new);
    private final Map shared = new Map();
    private final Object key = string("key");

    @Setup
    public void setUp() {
        shared.store(key, 1L);
    }

    @Benchmark
    public void lock() {
        lock.lock();
        lock.unlock();
    }

    @Benchmark
    public void readLock() {
        rw.rLock();
        rw.rUnlock();
    }

    @Benchmark
    public long atomicType() {
        return counter.add(1);
    }

    @Benchmark
    public long atomicFunction() {
        return Atomic.addInt64(variable, 1);
    }

    @Benchmark
    public void poolGetAndPut() {
        pool.put(pool.get());
    }

    @Benchmark
    public boolean syncMapLoad() {
        return shared.load(key).ok();
    }

    @Benchmark
    public boolean timerStartAndStop() {
        return Time.newTimer(Time.HOUR).stop();
    }
}
