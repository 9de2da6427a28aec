/** Finds what the goslice library has for a Go package, type or function. */
@NullMarked
package dev.goslice.port.library;

import org.jspecify.annotations.NullMarked;
