/** Runs Go's own type checker, and reads what it says. */
@NullMarked
package dev.goslice.port.front;

import org.jspecify.annotations.NullMarked;
