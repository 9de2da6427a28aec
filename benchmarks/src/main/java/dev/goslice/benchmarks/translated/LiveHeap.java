package dev.goslice.benchmarks.translated;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/** Collects garbage again and again, and prints how much more is left than at the start. Go's side is {@code go/liveheap}. */
final class LiveHeap {
    static final String RESULT = "live heap: ";

    /** This collector, so set, leaves nothing dead behind. Objects have the same size under any. */
    static final List<String> OPTIONS =
            List.of("-Dliveheap=true", "-XX:+UseSerialGC", "-XX:MarkSweepAlwaysCompactCount=1");

    private static final int PAUSE_MILLISECONDS = 5;

    private LiveHeap() {}

    static void watchIfAsked() {
        if (Boolean.getBoolean("liveheap")) {
            List<MemoryPoolMXBean> pools = ManagementFactory.getMemoryPoolMXBeans().stream()
                    .filter(pool -> pool.getType() == MemoryType.HEAP)
                    .toList();
            long start = live(pools);
            Executors.newSingleThreadScheduledExecutor()
                    .scheduleWithFixedDelay(
                            () -> System.out.println(RESULT + (live(pools) - start)),
                            PAUSE_MILLISECONDS,
                            PAUSE_MILLISECONDS,
                            TimeUnit.MILLISECONDS);
        }
    }

    private static long live(List<MemoryPoolMXBean> pools) {
        System.gc();
        return pools.stream()
                .mapToLong(pool -> pool.getCollectionUsage().getUsed())
                .sum();
    }
}
