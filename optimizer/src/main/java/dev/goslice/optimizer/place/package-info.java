/** Decides where each conversion and append puts its array, and writes the code that tells the runtime. */
@NullMarked
package dev.goslice.optimizer.place;

import org.jspecify.annotations.NullMarked;
