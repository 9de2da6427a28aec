/** The portable part of Go's {@code runtime} package. */
@NullMarked
package dev.goslice.runtime;

import org.jspecify.annotations.NullMarked;
