/** Writes Java for Go declarations, statements and expressions. */
@NullMarked
package dev.goslice.port.emit;

import org.jspecify.annotations.NullMarked;
