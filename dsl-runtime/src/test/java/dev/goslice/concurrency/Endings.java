package dev.goslice.concurrency;

import static dev.goslice.Go.*;
import static dev.goslice.time.Time.HOUR;
import static dev.goslice.time.Time.MILLISECOND;

import dev.goslice.*;
import dev.goslice.runtime.GoRuntime;
import dev.goslice.sync.Mutex;
import dev.goslice.sync.WaitGroup;
import dev.goslice.sync.atomic.Bool;
import dev.goslice.time.Time;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Whole programs, each run in a JVM of its own. Most are the twins of testing/oracle/concurrency/endings.go. */
final class Endings {
    private Endings() {}

    public static void main(String[] args) {
        run(args, () -> {
            switch (args[0]) {
                case "panic" -> panicInGoroutine();
                case "abandoned" -> {
                    go(() -> Time.sleep(HOUR));
                    Fmt.print("done");
                }
                case "deadlock" -> deadlock();
                case "woken by timers" -> wokenByTimers();
                case "busy" -> busy();
                case "goexit" -> {
                    Chan<Long> ch = makeChan(INT);
                    go(() -> Fmt.print(ch.receive()));
                    deferring(() -> ch.send(1L), GoRuntime::goexit);
                }
                case "unlock" -> deferring(() -> Fmt.print(recover()), new Mutex()::unlock);
                case "map writes" -> raceOnMap();
                case "many" -> many();
                default -> wokenByJava(args[0]);
            }
        });
    }

    private static void deferring(Runnable deferred, Runnable body) {
        Defer defer = new Defer();
        try {
            defer.add(deferred);
            body.run();
        } catch (Throwable t) {
            defer.caught(t);
        } finally {
            defer.run();
        }
    }

    private static void panicInGoroutine() {
        go(() -> deferring(() -> Fmt.print("deferred"), () -> panic("boom")));
        Time.sleep(HOUR);
    }

    private static void deadlock() {
        Mutex lock = new Mutex();
        WaitGroup group = new WaitGroup();
        lock.lock();
        group.go(lock::lock);
        group.go(new Select()::await);
        group.go(() -> Time.sleep(MILLISECOND));
        Time.newTicker(MILLISECOND);
        Time.afterFunc(HOUR, group::done).stop();
        group.await();
    }

    private static void wokenByTimers() {
        Chan<Long> ch = makeChan(INT);
        Time.afterFunc(20 * MILLISECOND, () -> ch.send(1L));
        Fmt.print(ch.receive());
        Time.after(20 * MILLISECOND).receive();
        Fmt.print(2);
        ch.receive();
    }

    /** More goroutines than processors never block, and the one that can stop them still gets to run. */
    private static void busy() {
        Bool stop = new Bool();
        WaitGroup group = new WaitGroup();
        for (int i = 0; i < GoRuntime.numCPU() + 3; i++) {
            group.go(() -> {
                while (!stop.load()) {
                    Thread.onSpinWait();
                }
            });
        }
        group.go(() -> {
            Time.sleep(MILLISECOND);
            stop.store(true);
        });
        group.await();
        Fmt.print("stopped");
    }

    private static void raceOnMap() {
        GoMap<Long, Long> m = makeMap(INT, INT);
        for (int writer = 0; writer < 2; writer++) {
            go(() -> {
                for (long i = 0; ; i++) {
                    m.add(i % 64, 1);
                }
            });
        }
        new Select().await();
    }

    /** All are alive and asleep at once, and then pass a number down the chain. */
    private static void many() {
        Chan<Long> first = makeChan(INT);
        Chan<Long> last = first;
        for (int i = 0; i < 100_000; i++) {
            Chan<Long> in = last;
            Chan<Long> out = makeChan(INT);
            go(() -> out.send(in.receive() + 1));
            last = out;
        }
        Fmt.print(GoRuntime.numGoroutine(), " ");
        first.send(0L);
        Fmt.print(last.receive());
    }

    /** Every goroutine is asleep, but a thread that the library knows nothing of will wake one. */
    private static void wokenByJava(String kind) {
        Chan<String> ch = makeChan(STRING);
        Runnable wake = () -> {
            Time.sleep(200 * MILLISECOND);
            ch.send("woken");
        };
        go(() -> {
            switch (kind) {
                case "platform" -> new Thread(wake).start();
                case "pool" ->
                    CompletableFuture.delayedExecutor(1, TimeUnit.MILLISECONDS).execute(wake);
                default -> startVirtual(wake);
            }
        });
        Fmt.print(ch.receive());
    }

    private static void startVirtual(Runnable work) {
        try {
            Thread.class.getMethod("startVirtualThread", Runnable.class).invoke(null, work);
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(e);
        }
    }
}
