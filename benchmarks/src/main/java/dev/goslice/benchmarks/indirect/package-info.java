/** Appends that go through a field, a parameter, generic code or a condition. */
@NullMarked
package dev.goslice.benchmarks.indirect;

import org.jspecify.annotations.NullMarked;
