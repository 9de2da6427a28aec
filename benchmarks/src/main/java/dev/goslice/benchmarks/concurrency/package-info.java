/** Goroutines, channels, locks and atomics. Run it on JDK 17 and on 21 or later, whose threads differ. */
@NullMarked
package dev.goslice.benchmarks.concurrency;

import org.jspecify.annotations.NullMarked;
