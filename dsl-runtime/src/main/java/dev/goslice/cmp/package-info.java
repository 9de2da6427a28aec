/** Go's {@code cmp} package. */
@NullMarked
package dev.goslice.cmp;

import org.jspecify.annotations.NullMarked;
