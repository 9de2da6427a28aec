/** Sorting and searching slices. */
@NullMarked
package dev.goslice.benchmarks.sorting;

import org.jspecify.annotations.NullMarked;
