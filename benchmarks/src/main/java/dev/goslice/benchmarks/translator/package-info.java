/** How long {@code goslice port} takes. */
@NullMarked
package dev.goslice.benchmarks.translator;

import org.jspecify.annotations.NullMarked;
