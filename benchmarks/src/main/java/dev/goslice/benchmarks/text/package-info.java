/** Strings and bytes. */
@NullMarked
package dev.goslice.benchmarks.text;

import org.jspecify.annotations.NullMarked;
