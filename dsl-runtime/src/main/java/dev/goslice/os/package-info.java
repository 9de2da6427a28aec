/** The everyday parts of Go's {@code os} package: files, the environment and the standard streams. */
@NullMarked
package dev.goslice.os;

import org.jspecify.annotations.NullMarked;
