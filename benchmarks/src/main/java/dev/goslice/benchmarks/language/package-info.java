/** Arrays, pointers, interfaces, deferred calls and literals. */
@NullMarked
package dev.goslice.benchmarks.language;

import org.jspecify.annotations.NullMarked;
