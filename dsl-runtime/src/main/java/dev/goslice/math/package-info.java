/** Go's {@code math} package. */
@NullMarked
package dev.goslice.math;

import org.jspecify.annotations.NullMarked;
