/** Go's {@code sync} package. */
@NullMarked
package dev.goslice.sync;

import org.jspecify.annotations.NullMarked;
