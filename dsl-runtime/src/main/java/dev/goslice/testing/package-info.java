/** Go's {@code testing} package, for running translated tests under any Java test framework. */
@NullMarked
package dev.goslice.testing;

import org.jspecify.annotations.NullMarked;
