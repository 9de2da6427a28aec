/** The table of what each runtime method does to its slices, read by the checker and the optimizer. */
@NullMarked
package dev.goslice.effects;

import org.jspecify.annotations.NullMarked;
