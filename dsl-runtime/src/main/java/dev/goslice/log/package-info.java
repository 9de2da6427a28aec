/** Go's {@code log} package. */
@NullMarked
package dev.goslice.log;

import org.jspecify.annotations.NullMarked;
