package dev.goslice.benchmarks.concurrency;

import static dev.goslice.Go.*;

import dev.goslice.*;
import dev.goslice.benchmarks.Cases;
import dev.goslice.sync.Mutex;
import dev.goslice.sync.WaitGroup;
import org.openjdk.jmh.annotations.Benchmark;

/** Each case does its work in goroutines, a thousand times over, and waits for them. */
public class Goroutines extends Cases {
    private static final int TIMES = 1000;

    private long sum;

    private static void together(Runnable... bodies) {
        WaitGroup group = new WaitGroup();
        for (Runnable body : bodies) {
            group.go(body);
        }
        group.await();
    }

    private static void produce(Chan<Long> ch) {
        for (long i = 0; i < TIMES; i++) {
            ch.send(i);
        }
        ch.close();
    }

    @Benchmark
    public void start() {
        WaitGroup group = new WaitGroup();
        for (int i = 0; i < TIMES; i++) {
            group.go(() -> {});
        }
        group.await();
    }

    @Benchmark
    public void unbuffered() {
        Chan<Long> ch = makeChan(INT);
        together(() -> produce(ch), () -> ch.forEach(value -> sum += value));
    }

    @Benchmark
    public void buffered() {
        Chan<Long> ch = makeChan(INT, 64);
        together(() -> produce(ch), () -> ch.forEach(value -> sum += value));
    }

    @Benchmark
    public void selectOfTwo() {
        Chan<Long> ch = makeChan(INT, 64);
        Chan<Long> quit = makeChan(INT);
        together(() -> produce(ch), () -> {
            for (int i = 0; i < TIMES; i++) {
                Select select = new Select();
                Select.Received<Long> got = select.receive(ch);
                select.receive(quit);
                sum += select.await() == 0 ? got.value() : 0;
            }
        });
    }

    @Benchmark
    public void contendedMutex() {
        Mutex lock = new Mutex();
        Runnable count = () -> {
            for (int i = 0; i < TIMES; i++) {
                lock.lock();
                sum++;
                lock.unlock();
            }
        };
        together(count, count, count, count);
    }
}
