/** Strings, bytes, numbers and formatting. */
@NullMarked
package dev.goslice.benchmarks.text;

import org.jspecify.annotations.NullMarked;
