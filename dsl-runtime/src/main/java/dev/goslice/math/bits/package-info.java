/** Go's {@code math/bits} package. */
@NullMarked
package dev.goslice.math.bits;

import org.jspecify.annotations.NullMarked;
