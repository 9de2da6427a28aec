/** Real Go packages, translated by {@code goslice port}, on their own benchmarks. */
@NullMarked
package dev.goslice.benchmarks.translated;

import org.jspecify.annotations.NullMarked;
