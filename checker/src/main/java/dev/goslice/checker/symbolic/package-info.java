/** Runs a method's paths on symbolic lengths and capacities to see which slices collide. */
@NullMarked
package dev.goslice.checker.symbolic;

import org.jspecify.annotations.NullMarked;
