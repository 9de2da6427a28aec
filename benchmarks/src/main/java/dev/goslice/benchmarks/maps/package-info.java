/** Maps with integer, string and struct keys. */
@NullMarked
package dev.goslice.benchmarks.maps;

import org.jspecify.annotations.NullMarked;
