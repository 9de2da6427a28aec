/** Go's {@code sync/atomic} package. */
@NullMarked
package dev.goslice.sync.atomic;

import org.jspecify.annotations.NullMarked;
