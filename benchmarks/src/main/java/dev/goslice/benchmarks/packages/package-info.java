/** Streams, files, numbers as bytes, and the arithmetic packages. */
@NullMarked
package dev.goslice.benchmarks.packages;

import org.jspecify.annotations.NullMarked;
