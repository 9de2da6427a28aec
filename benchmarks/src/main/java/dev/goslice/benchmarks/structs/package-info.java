/** Slices of structs, as classes and as records. */
@NullMarked
package dev.goslice.benchmarks.structs;

import org.jspecify.annotations.NullMarked;
