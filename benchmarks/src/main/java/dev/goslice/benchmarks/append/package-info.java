/** Plain append loops. */
@NullMarked
package dev.goslice.benchmarks.append;

import org.jspecify.annotations.NullMarked;
