/** Reading, writing, reslicing and copying slices. */
@NullMarked
package dev.goslice.benchmarks.slices;

import org.jspecify.annotations.NullMarked;
