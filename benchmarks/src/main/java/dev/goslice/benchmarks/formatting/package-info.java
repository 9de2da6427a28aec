/** Numbers to and from text, and formatted printing. */
@NullMarked
package dev.goslice.benchmarks.formatting;

import org.jspecify.annotations.NullMarked;
