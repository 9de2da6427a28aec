/** Typed Go programs: packages, syntax trees, types and symbols. */
@NullMarked
package dev.goslice.port.go;

import org.jspecify.annotations.NullMarked;
