/** The types and errors of Go's {@code io/fs} package that {@code os} uses. */
@NullMarked
package dev.goslice.io.fs;

import org.jspecify.annotations.NullMarked;
