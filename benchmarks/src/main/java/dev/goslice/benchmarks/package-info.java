/** The harness. Each package below this one is a suite. */
@NullMarked
package dev.goslice.benchmarks;

import org.jspecify.annotations.NullMarked;
