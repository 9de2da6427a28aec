/** Appends that go through a field, a parameter or generic code. */
@NullMarked
package dev.goslice.benchmarks.indirect;

import org.jspecify.annotations.NullMarked;
