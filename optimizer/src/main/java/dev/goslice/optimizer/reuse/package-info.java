/** Changes that only save time, and that no program can see: fewer headers, arrays and boxes. */
@NullMarked
package dev.goslice.optimizer.reuse;

import org.jspecify.annotations.NullMarked;
