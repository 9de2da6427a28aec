/** Go's {@code sort} package. */
@NullMarked
package dev.goslice.sort;

import org.jspecify.annotations.NullMarked;
