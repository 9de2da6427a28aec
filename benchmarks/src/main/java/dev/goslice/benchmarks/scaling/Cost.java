package dev.goslice.benchmarks.scaling;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** Wall time, and the bytes that this thread allocated. */
record Cost(double nanoseconds, double bytes) {
    private static final ThreadMXBean THREADS = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);

    /** Runs a job of so many units, and gives the cost of one. */
    static Cost perUnit(long units, Runnable job) {
        long allocated = THREADS.getCurrentThreadAllocatedBytes();
        long start = System.nanoTime();
        job.run();
        double nanoseconds = System.nanoTime() - start;
        double bytes = THREADS.getCurrentThreadAllocatedBytes() - allocated;
        return new Cost(nanoseconds / units, bytes / units);
    }
}
