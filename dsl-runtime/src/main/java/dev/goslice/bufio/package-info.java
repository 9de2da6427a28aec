/** Go's {@code bufio} package: buffered reading and writing, and a scanner of lines and words. */
@NullMarked
package dev.goslice.bufio;

import org.jspecify.annotations.NullMarked;
