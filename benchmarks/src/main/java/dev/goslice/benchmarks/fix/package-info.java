/** What {@code goslice fix} costs beside {@code goslice check}. */
@NullMarked
package dev.goslice.benchmarks.fix;

import org.jspecify.annotations.NullMarked;
