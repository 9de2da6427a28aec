/** Adds code to methods, keeping their frames and debug tables right. */
@NullMarked
package dev.goslice.optimizer.emit;

import org.jspecify.annotations.NullMarked;
