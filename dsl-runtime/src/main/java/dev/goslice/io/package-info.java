/** Go's {@code io} package, with adapters to and from {@code java.io}. */
@NullMarked
package dev.goslice.io;

import org.jspecify.annotations.NullMarked;
