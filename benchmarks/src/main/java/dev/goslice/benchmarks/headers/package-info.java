/** Small idioms of real Go code in which a slice's header would be the main cost. */
@NullMarked
package dev.goslice.benchmarks.headers;

import org.jspecify.annotations.NullMarked;
