/** Go's {@code time} package. */
@NullMarked
package dev.goslice.time;

import org.jspecify.annotations.NullMarked;
